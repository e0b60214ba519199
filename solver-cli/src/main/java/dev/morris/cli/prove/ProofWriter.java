package dev.morris.cli.prove;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.morris.cli.render.Json;
import dev.morris.proof.Certificate;
import dev.morris.proof.Proof;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes proofs as JSON, as docs/analysis.md specifies it, with an answer a line. */
public final class ProofWriter {
    private ProofWriter() {}

    /** Version 1, which every release reads. */
    public static String text(Proof proof) {
        return text(1, proof.start(), json -> {
            json.writeObjectFieldStart("strategy");
            proof.strategy().forEach((position, move) -> field(json, position, move));
            json.writeEndObject();
        });
    }

    static String text(Certificate certificate) {
        Variant variant = certificate.start().variant();
        return text(2, certificate.start(), json -> {
            json.writeStringField("outcome", certificate.outcome().toString());
            json.writeObjectFieldStart("rules");
            Map<String, String> rules = new LinkedHashMap<>(variant.definition());
            rules.remove("name");
            rules.forEach((key, value) -> field(json, key, value));
            json.writeEndObject();
            json.writeArrayFieldStart("symmetries");
            for (List<Integer> images : certificate.symmetries()) {
                json.writeString(images.stream().map(variant.board()::name).collect(Collectors.joining(" ")));
            }
            json.writeEndArray();
            json.writeObjectFieldStart("strategy");
            certificate.forEachAnswer((position, move) -> field(json, position.toString(), move));
            json.writeEndObject();
        });
    }

    private static String text(int version, Position start, Json.Fields rest) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = Json.generator(text)) {
            DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
            json.setPrettyPrinter(new DefaultPrettyPrinter(
                            Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter));
            json.writeStartObject();
            json.writeStringField("format", ProofReader.FORMAT);
            json.writeNumberField("version", version);
            json.writeStringField("variant", start.variant().name());
            json.writeStringField("start", start.toString());
            rest.write(json);
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void field(JsonGenerator json, String key, String value) {
        try {
            json.writeStringField(key, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
