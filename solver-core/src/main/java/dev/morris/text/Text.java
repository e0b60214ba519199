package dev.morris.text;

import java.util.Locale;

/** Makes users' text safe to show, and plain enough to parse. */
public final class Text {
    private static final int LONGEST_QUOTE = 60;

    private Text() {}

    /** The text in quotes for a one-line message: shortened, with whatever a terminal would obey spelt out. */
    public static String quote(String text) {
        StringBuilder out = new StringBuilder("\"");
        int at = 0;
        while (at < text.length() && out.length() <= LONGEST_QUOTE) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            if (isUnprintable(c)) {
                out.append(String.format(Locale.ROOT, "\\u%04x", c));
            } else {
                out.appendCodePoint(c);
            }
        }
        return out.append(at < text.length() ? "...\"" : "\"").toString();
    }

    /** The whole text on one line, with a space for each tab or line end and U+FFFD for other controls. */
    public static String printable(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            // Persian, Indic scripts and emoji are spelt with joiners. After ASCII, one can only hide something.
            boolean joiner = (c == 0x200C || c == 0x200D) && at > 0 && text.charAt(at - 1) > 0x7F;
            at += Character.charCount(c);
            if (c == '\t' || c == '\n' || c == '\r') {
                out.append(' ');
            } else {
                out.appendCodePoint(isUnprintable(c) && !joiner ? 0xFFFD : c);
            }
        }
        return out.toString();
    }

    /**
     * Undoes what keyboards and word processors do to notation: the result is in lower case, with plain spaces,
     * hyphens, dots and {@code x}, and without invisible marks or the quotes around it.
     */
    public static String plain(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= ' ' && c < 0x7F) {
                out.append(Character.toLowerCase(c));
            } else if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                out.append(' ');
            } else if (c == '−' || Character.getType(c) == Character.DASH_PUNCTUATION) {
                out.append('-');
            } else if (c == '×') {
                out.append('x');
            } else if (c == '…') {
                out.append("...");
            } else if (Character.getType(c) != Character.FORMAT) {
                out.append(c);
            }
        }
        return unquoted(out.toString().strip());
    }

    /** "1 ply" or "1,234 plies". */
    public static String count(long count, String noun) {
        return number(count) + " " + (count == 1 ? noun : plural(noun));
    }

    private static String plural(String noun) {
        if (noun.equals("man")) {
            return "men";
        }
        if (noun.endsWith("ly")) {
            return noun.substring(0, noun.length() - 1) + "ies";
        }
        return noun + (noun.endsWith("s") ? "es" : "s");
    }

    /** "1,234". Written out because loading the JDK's locale data takes longer than most commands' work. */
    public static String number(long count) {
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    private static String unquoted(String text) {
        int last = text.length() - 1;
        boolean quoted = last > 0 && "\"'“‘".indexOf(text.charAt(0)) >= 0 && "\"'”’".indexOf(text.charAt(last)) >= 0;
        return quoted ? text.substring(1, last).strip() : text;
    }

    private static boolean isUnprintable(int codePoint) {
        int type = Character.getType(codePoint);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.SURROGATE
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }
}
