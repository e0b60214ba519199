package dev.morris.cli.render;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.morris.cli.io.Terminal;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.tablebase.Value;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;

/** JSON objects on one line, and the fields that several of them share. */
public final class Json {
    /** Writes the fields of an object. */
    @FunctionalInterface
    public interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    // Pure ASCII reads the same in every encoding, and cannot steer a terminal.
    private static final JsonFactory FACTORY =
            new JsonFactoryBuilder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private Json() {}

    /** An object with these fields, without a line end. */
    public static String object(Fields fields) {
        StringWriter text = new StringWriter();
        write(text, fields);
        return text.toString();
    }

    /** Prints an object and a line end as they are made, for one that may be too large to hold. */
    public static void println(Terminal terminal, Fields fields) {
        write(
                new Writer() {
                    @Override
                    public void write(char[] text, int from, int length) {
                        terminal.print(new String(text, from, length));
                    }

                    @Override
                    public void flush() {}

                    @Override
                    public void close() {}
                },
                fields);
        terminal.println();
    }

    private static void write(Writer text, Fields fields) {
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            json.writeStartObject();
            fields.write(json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static JsonGenerator generator(Writer text) throws IOException {
        return FACTORY.createGenerator(text);
    }

    public static JsonParser parser(InputStream in) throws IOException {
        return FACTORY.createParser(in);
    }

    /** Writes {@code variant}, {@code position} and {@code turn}. */
    public static void position(JsonGenerator json, Position position) throws IOException {
        json.writeStringField("variant", position.variant().name());
        json.writeStringField("position", position.toString());
        json.writeStringField("turn", side(position.turn()));
    }

    /** Writes {@code outcome} and {@code plies}, which is null for a draw. */
    public static void value(JsonGenerator json, Value value) throws IOException {
        json.writeStringField("outcome", value.outcome().toString());
        if (value.plies().isPresent()) {
            json.writeNumberField("plies", value.plies().getAsInt());
        } else {
            json.writeNullField("plies");
        }
    }

    /** Writes an array of moves in notation. */
    public static void moves(JsonGenerator json, String name, List<Move> moves) throws IOException {
        json.writeArrayFieldStart(name);
        for (Move move : moves) {
            json.writeString(move.toString());
        }
        json.writeEndArray();
    }

    public static String side(Side side) {
        return side == Side.WHITE ? "white" : "black";
    }
}
