package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.text.Charsets;
import dev.morris.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads and writes rules files, which are Java properties files. */
final class RulesFile {
    private static final int MOST_BYTES = 64 << 10;
    private static final int LINE_WIDTH = 100;
    private static final String WRAPPED_INDENT = " ".repeat("name = ".length());
    private static final String SEPARATOR = "[\\h_-]*+[=:].*";
    private static final String SEPARATOR_OR_SPACE = "[_-]*+[\\s=:].*";

    private RulesFile() {}

    static Variant read(InputStream in, String fileName) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        String text = Charsets.decode(bytes);
        try {
            if (bytes.length > MOST_BYTES) {
                throw tooLong();
            }
            return parse(text, stem(fileName));
        } catch (InvalidInputException bad) {
            String file = fileName.isEmpty() ? "" : Text.printable(fileName) + ": ";
            throw new InvalidInputException(
                    file + bad.getMessage() + (bad instanceof RuleKey.Refusal refusal ? place(refusal.key, text) : ""));
        }
    }

    /** Names the last line that begins with a key, whatever its case and spacing. */
    private static String place(String key, String text) {
        List<String> lines = text.lines().toList();
        for (int line = lines.size(); line > 0; line--) {
            if (letters(lines.get(line - 1)).startsWith(letters(key))) {
                return " (line " + line + ")";
            }
        }
        return "";
    }

    private static String letters(String text) {
        return Text.plain(text).replaceAll("[ _-]", "");
    }

    /** A file's name without its folder and its extensions: Notepad adds ".txt" to "my.rules". */
    private static String stem(String fileName) {
        String name = fileName.substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1);
        return RuleKey.shortLabel(name.replaceFirst("(?i)(?:\\.rules)?\\.[^.]*$", ""), "");
    }

    private static InvalidInputException tooLong() {
        return new InvalidInputException("a rules file has at most 64 KiB");
    }

    /** The default names a variant whose text does not. If it is empty too, the builder chooses a name. */
    static Variant parse(String text, String defaultName) {
        if (text.length() > MOST_BYTES) {
            throw tooLong();
        }
        Map<RuleKey, String> given = entries(text);
        String base = given.remove(RuleKey.BASED_ON);
        VariantBuilder builder = base == null ? new VariantBuilder(null) : base(base).toBuilder();
        given.forEach(builder::set);
        if (Text.plain(given.getOrDefault(RuleKey.NAME, "")).isEmpty()) {
            builder.name(defaultName);
        }
        return builder.build();
    }

    private static Variant base(String name) {
        try {
            return Variant.named(name);
        } catch (InvalidInputException unknown) {
            throw RuleKey.BASED_ON.refusal(String.valueOf(unknown.getMessage()));
        }
    }

    private static Map<RuleKey, String> entries(String text) {
        Entries entries = new Entries();
        try {
            entries.load(new StringReader(asShown(text)));
        } catch (InvalidInputException refused) {
            throw refused;
        } catch (IOException | IllegalArgumentException e) {
            throw new InvalidInputException(
                    "a \\u is not followed by four hexadecimal digits; write \\\\ for a backslash");
        }
        return entries.given;
    }

    /** An editor shows neither a byte-order mark nor the spaces after a backslash, so neither may count. */
    private static String asShown(String text) throws IOException {
        StringJoiner lines = new StringJoiner("\n");
        boolean joined = false;
        String line = "";
        for (String typed :
                text.replace("\uFEFF", "").replace('\u00A0', ' ').lines().toList()) {
            // A name or a title takes any text, so a stray backslash after one would swallow a rule without a word.
            // Where write() has broken a long title, though, the next word may well be "men" or "flying".
            boolean wrapped = line.endsWith(", \\") && typed.startsWith(WRAPPED_INDENT);
            boolean suspect = joined && (!wrapped || typed.contains("=") || typed.contains(":"));
            RuleKey swallowed = suspect ? keyOf(unescaped(typed), wrapped ? SEPARATOR : SEPARATOR_OR_SPACE) : null;
            if (swallowed != null) {
                throw swallowed.refusal("the line before it ends in a backslash, which joins the two");
            }
            line = typed.strip();
            boolean comment = !joined && (line.startsWith("#") || line.startsWith("!"));
            joined = !comment && line.replace("\\\\", "").endsWith("\\");
            lines.add(typed.stripTrailing());
        }
        return lines.toString();
    }

    private static String unescaped(String line) throws IOException {
        Properties alone = new Properties();
        alone.load(new StringReader("line=" + line));
        return Text.plain(alone.getProperty("line", ""));
    }

    /** The key that a line begins with, whatever its case and spacing, if this pattern follows it. */
    private static @Nullable RuleKey keyOf(String line, String followedBy) {
        for (RuleKey key : RuleKey.values()) {
            String letters = key.name().replace("_", "").replaceAll("[A-Z]", "[\\\\h_-]*+$0");
            if (line.matches("(?is)" + letters + followedBy)) {
                return key;
            }
        }
        return null;
    }

    /** Takes each entry as it is loaded, to refuse a repeated key, which plain properties would silently replace. */
    private static final class Entries extends Properties {
        private static final long serialVersionUID = 1L;

        /** Properties end a key at its first space, so the rest of "move limit = 50" arrives in the value. */
        private static final Pattern REST_OF_KEY = Pattern.compile("([\\p{L}\\s_-]++)[=:](.*)", Pattern.DOTALL);

        final transient Map<RuleKey, String> given = new EnumMap<>(RuleKey.class);

        @Override
        public synchronized @Nullable Object put(Object typedKey, Object typedValue) {
            String name = typedKey.toString();
            Matcher spaced = REST_OF_KEY.matcher(typedValue.toString());
            boolean isLabel = name.equalsIgnoreCase("name") || name.equalsIgnoreCase("title");
            boolean split = !isLabel && spaced.matches();
            RuleKey key = RuleKey.named(split ? name + " " + spaced.group(1).strip() : name);
            if (given.put(key, split ? spaced.group(2) : typedValue.toString()) != null) {
                throw key.refusal("it is given twice");
            }
            return null;
        }
    }

    /** Breaks long values after a comma. Tables store this text and its checksum, so not a byte of it may change. */
    static String write(Map<String, String> definition) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, String> entry : definition.entrySet()) {
            int lineStart = text.length();
            text.append(entry.getKey()).append(entry.getValue().isEmpty() ? " =" : " = ");
            String comma = "";
            for (String part : entry.getValue().replace("\\", "\\\\").split(",", -1)) {
                text.append(comma);
                // A continued line loses the spaces at its start, so the one that belongs there goes before the break.
                boolean breaks = part.startsWith(" ") && !part.startsWith("  ") && !part.isBlank();
                boolean likeEntry = part.contains("=") || (part.contains(":") && keyOf(part, SEPARATOR) != null);
                if (breaks && !likeEntry && text.length() - lineStart + part.length() >= LINE_WIDTH) {
                    lineStart = text.append(" \\\n").length();
                    text.append(" ".repeat(entry.getKey().length() + 2));
                }
                text.append(part);
                comma = ",";
            }
            text.append('\n');
        }
        return text.toString();
    }
}
