package dev.morris.cli.prove;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.morris.InvalidInputException;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.io.UserFiles;
import dev.morris.proof.Certificate;
import dev.morris.rules.Board;
import dev.morris.rules.Variant;
import dev.morris.rules.VariantBuilder;
import dev.morris.tablebase.Outcome;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a proof of either version. It checks the shape alone; the checker judges the moves. The keys may come in any
 * order and the answers mean nothing without the rules, so the text is parsed twice.
 */
public final class ProofReader {

    /** Room for {@link Certificate#MOST_ANSWERS} on the largest board. */
    static final int MOST_MEBIBYTES = 256;

    /** Each of a strategy's keys comes once, so the parser gains nothing by interning them. */
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    /** More than any proof's header, rules or symmetries have. */
    private static final int MOST_FIELDS = 1000;

    private final Map<String, String> header = new HashMap<>();
    private final Map<String, JsonToken> firstTokens = new HashMap<>();
    private final Map<String, String> rules = new LinkedHashMap<>();
    private final Map<String, String> symmetries = new LinkedHashMap<>();

    private ProofReader() {}

    /** Reads a file, or standard input for {@code -}. One past the size is refused before any of it is parsed. */
    public static Certificate read(Path file, Terminal terminal, int mostMebibytes) {
        int mostBytes = mostMebibytes << 20;
        return UserFiles.read(file, terminal, in -> {
            byte[] bytes = in.available() > mostBytes ? null : in.readNBytes(mostBytes + 1);
            if (bytes == null || bytes.length > mostBytes) {
                throw new InvalidInputException(
                        "the proof is larger than " + mostMebibytes + " MiB, which is the limit");
            }
            return read(bytes);
        });
    }

    /** Reads UTF-8 or UTF-16, with or without a byte-order mark. What is no proof at all is bad input. */
    public static Certificate read(byte[] bytes) throws IOException {
        try (JsonParser first = JSON.createParser(bytes);
                JsonParser second = JSON.createParser(bytes)) {
            ProofReader reader = new ProofReader();
            reader.readAllButAnswers(first);
            return readAnswers(second, reader.builder());
        } catch (JsonProcessingException malformed) {
            JsonLocation place = malformed.getLocation();
            throw notAProof("it is not well-formed JSON" + (place == null ? "" : " at line " + place.getLineNr()));
        } catch (CharConversionException binary) {
            throw notAProof("it is not text");
        }
    }

    private void readAllButAnswers(JsonParser parser) throws IOException {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            throw notAProof("it holds no JSON object");
        }
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken value = parser.nextToken();
            readInto(header, key, parser);
            firstTokens.put(key, value);
            if (key.equals("rules") && value == JsonToken.START_OBJECT) {
                for (String rule = parser.nextFieldName(); rule != null; rule = parser.nextFieldName()) {
                    parser.nextToken();
                    readInto(rules, rule, parser);
                    parser.skipChildren();
                }
            } else if (key.equals("symmetries") && value == JsonToken.START_ARRAY) {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    readInto(symmetries, "symmetry " + (symmetries.size() + 1), parser);
                    parser.skipChildren();
                }
            } else {
                parser.skipChildren();
            }
        }
        if (parser.nextToken() != null) {
            throw notAProof("more follows the proof at line " + line(parser));
        }
    }

    /** A key given twice could show one thing to a reader and another to the checker. */
    private static void readInto(Map<String, String> fields, String key, JsonParser parser) throws IOException {
        if (fields.put(key, parser.getText()) != null) {
            throw notAProof("line " + line(parser) + " repeats an earlier key");
        }
        if (fields.size() > MOST_FIELDS) {
            throw notAProof("it has more than " + MOST_FIELDS + " keys, rules or symmetries");
        }
    }

    private Certificate.Builder builder() {
        if (!ProofFile.FORMAT.equals(header.get("format"))) {
            throw notAProof("its \"format\" is not \"" + ProofFile.FORMAT + "\"");
        }
        String version = field("version");
        if (!version.equals("1") && !version.equals("2")) {
            throw new InvalidInputException("the proof's \"version\" is not 1 or 2, which this release reads:"
                    + " use a newer release, or save the proof again");
        }
        require("strategy", JsonToken.START_OBJECT, "object");
        if (version.equals("1")) {
            return Certificate.builder(Variant.named(field("variant")).position(field("start")), Outcome.WIN);
        }
        require("rules", JsonToken.START_OBJECT, "object");
        require("symmetries", JsonToken.START_ARRAY, "array");
        Variant variant = variant();
        Certificate.Builder builder = Certificate.builder(variant.position(field("start")), outcome());
        symmetries.forEach((name, images) -> builder.symmetry(points(variant.board(), name, images)));
        return builder;
    }

    private Variant variant() {
        Board board = Board.of(rule("lines"), rule("paths"), rule("mills"));
        VariantBuilder builder = Variant.builder(board).name(field("variant"));
        rules.forEach(builder::rule);
        Variant variant = builder.build();
        // The builder accepts several spellings of a key, so a file could set one rule twice and hide which counts.
        if (rules.containsKey("name") || !variant.definition().keySet().containsAll(rules.keySet())) {
            throw notAProof("its \"rules\" have a key that 'morris prove' does not write so");
        }
        return variant;
    }

    private Outcome outcome() {
        for (Outcome outcome : Outcome.values()) {
            if (outcome.toString().equals(field("outcome"))) {
                return outcome;
            }
        }
        throw notAProof("its \"outcome\" is not \"win\", \"draw\" or \"loss\"");
    }

    private static List<Integer> points(Board board, String symmetry, String names) {
        List<Integer> points = new ArrayList<>();
        for (String name : names.split(" ", board.size())) {
            points.add(board.point(name).orElseThrow(() -> notAProof(symmetry + " is no list of the board's points")));
        }
        return points;
    }

    private static Certificate readAnswers(JsonParser parser, Certificate.Builder builder) throws IOException {
        parser.nextToken();
        while (!"strategy".equals(parser.nextFieldName())) {
            parser.nextToken();
            parser.skipChildren();
        }
        parser.nextToken();
        for (String position = parser.nextFieldName(); position != null; position = parser.nextFieldName()) {
            parser.nextToken();
            builder.answer(position, parser.getText());
            parser.skipChildren();
        }
        return builder.build();
    }

    private void require(String key, JsonToken opening, String kind) {
        if (firstTokens.get(key) != opening) {
            throw notAProof("it has no \"" + key + "\" " + kind);
        }
    }

    private String rule(String key) {
        return rules.getOrDefault(key, "");
    }

    private String field(String key) {
        String value = header.get(key);
        if (value == null) {
            throw notAProof("it has no \"" + key + "\"");
        }
        return value;
    }

    private static int line(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }

    private static InvalidInputException notAProof(String cause) {
        return new InvalidInputException(
                "not a saved proof: " + cause + "; 'morris prove VARIANT --out FILE' writes one");
    }
}
