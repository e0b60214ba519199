package dev.morris.cli.verify;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.morris.InvalidInputException;
import dev.morris.cli.render.Json;
import dev.morris.proof.Proof;
import dev.morris.rules.Variant;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A proof as JSON, as docs/claims.md specifies it. Reading checks the shape alone; the checker judges the moves. */
public final class ProofFile {
    private static final String FORMAT = "morris-proof";
    private static final int VERSION = 1;

    /** Several times what an answer for every position of three would take, even in UTF-16. */
    private static final int MOST_BYTES = 1 << 20;

    private final JsonParser parser;
    private final Map<String, String> header = new HashMap<>();
    private @Nullable Map<String, String> strategy;

    private ProofFile(JsonParser parser) {
        this.parser = parser;
    }

    /** The file's text, with an answer a line. */
    public static String write(Proof proof) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter(
                            Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n")));
            json.writeStartObject();
            json.writeStringField("format", FORMAT);
            json.writeNumberField("version", VERSION);
            json.writeStringField("variant", proof.start().variant().name());
            json.writeStringField("start", proof.start().toString());
            json.writeObjectFieldStart("strategy");
            for (Map.Entry<String, String> answer : proof.strategy().entrySet()) {
                json.writeStringField(answer.getKey(), answer.getValue());
            }
            json.writeEndObject();
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }

    /** Reads UTF-8 or UTF-16, with or without a byte-order mark. What is no proof at all is bad input. */
    public static Proof read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw notAProof("it is larger than 1 MiB");
        }
        try (JsonParser parser = Json.parser(new ByteArrayInputStream(bytes))) {
            return new ProofFile(parser).proof();
        } catch (JsonProcessingException malformed) {
            JsonLocation place = malformed.getLocation();
            throw notAProof("it is not well-formed JSON" + (place == null ? "" : " at line " + place.getLineNr()));
        } catch (CharConversionException binary) {
            throw notAProof("it is not text");
        }
    }

    private Proof proof() throws IOException {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            throw notAProof("it holds no JSON object");
        }
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken value = parser.nextToken();
            readInto(header, key);
            if (key.equals("strategy") && value == JsonToken.START_OBJECT) {
                strategy = answers();
            } else {
                parser.skipChildren();
            }
        }
        if (parser.nextToken() != null) {
            throw notAProof("more follows the proof at line " + line());
        }
        checkFormat();
        if (strategy == null) {
            throw notAProof("it has no \"strategy\" object");
        }
        return new Proof(Variant.named(field("variant")).position(field("start")), strategy);
    }

    private Map<String, String> answers() throws IOException {
        Map<String, String> answers = new LinkedHashMap<>();
        for (String position = parser.nextFieldName(); position != null; position = parser.nextFieldName()) {
            parser.nextToken();
            readInto(answers, position);
            parser.skipChildren();
        }
        return answers;
    }

    /** A key given twice could show one thing to a reader and another to the checker. */
    private void readInto(Map<String, String> fields, String key) throws IOException {
        if (fields.put(key, parser.getText()) != null) {
            throw notAProof("line " + line() + " repeats an earlier key");
        }
    }

    private void checkFormat() {
        if (!FORMAT.equals(header.get("format"))) {
            throw notAProof("its \"format\" is not \"" + FORMAT + "\"");
        }
        if (!field("version").equals(Integer.toString(VERSION))) {
            throw new InvalidInputException("the proof's \"version\" is not " + VERSION
                    + ", the only one that this release reads: use a newer release, or save the proof again");
        }
    }

    private String field(String key) {
        String value = header.get(key);
        if (value == null) {
            throw notAProof("it has no \"" + key + "\"");
        }
        return value;
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private static InvalidInputException notAProof(String cause) {
        return new InvalidInputException(
                "not a saved proof: " + cause + "; 'morris verify centre-win --proof FILE.json' writes one");
    }
}
