package dev.morris.cli.render;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.morris.cli.io.Terminal;
import dev.morris.tablebase.Value;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;

/**
 * Writes JSON with jackson-jr. Each shape is declared as a record, whose components are its keys, in order:
 *
 * <ul>
 *   <li>A component that is null is left out. An empty {@code Optional} or {@code OptionalInt} is written as null.
 *   <li>A move or a position is written in notation, a variant by its name, and a side as "white" or "black".
 *   <li>An {@code Iterable} and {@link Entries} are written as they come, so they need not fit in memory.
 * </ul>
 *
 * <p>The keys are a promise to users, so renaming a component fails {@code JsonPromisesTest}.
 */
public final class Json {
    /** An object whose keys are data, such as a proof's positions. */
    @FunctionalInterface
    public interface Entries {
        void forEach(BiConsumer<Object, String> keyAndValue);
    }

    // Pure ASCII reads the same in every encoding, and cannot steer a terminal.
    private static final JsonFactory FACTORY =
            new JsonFactoryBuilder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private static final JSON WRITER =
            JSON.builder(FACTORY).register(new JsonMapping()).build();

    private Json() {}

    /** An object on one line, without a line end. */
    public static String of(Record shape) {
        StringWriter text = new StringWriter();
        write(WRITER, shape, text);
        return text.toString();
    }

    /** The text of a file, with a key or an item on each line. */
    public static String indented(Record shape) {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        DefaultPrettyPrinter layout = new DefaultPrettyPrinter(separators)
                .withObjectIndenter(indenter)
                .withArrayIndenter(indenter);
        StringWriter text = new StringWriter();
        write(WRITER.with(layout), shape, text);
        return text.append('\n').toString();
    }

    /** Prints an object on one line, piece by piece. */
    public static void println(Terminal terminal, Record shape) {
        write(WRITER, shape, new Writer() {
            @Override
            public void write(char[] text, int from, int length) {
                terminal.print(new String(text, from, length));
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
        terminal.println();
    }

    private static void write(JSON writer, Record shape, Writer text) {
        try {
            writer.write(shape, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For rows whose columns the user chooses, which no record can declare. */
    public static JsonGenerator generator(Writer text) throws IOException {
        return FACTORY.createGenerator(text);
    }

    /** The key {@code plies} of a value that may be unknown. */
    public static OptionalInt plies(Optional<Value> value) {
        return value.isPresent() ? value.get().plies() : OptionalInt.empty();
    }
}
