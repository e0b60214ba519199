package dev.morris.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.morris.cli.io.Device;
import dev.morris.cli.io.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs a command line inside the test's own JVM, and holds what came of it. */
public record Run(int code, String out, String err) {
    public static final Terminal.Devices PIPES = new Terminal.Devices(Device.PIPE, Device.PIPE, Device.PIPE);
    public static final Terminal.Devices SCREEN =
            new Terminal.Devices(Device.TERMINAL, Device.TERMINAL, Device.TERMINAL);

    public static Run of(String... args) {
        return withInput("", args);
    }

    public static Run withInput(String input, String... args) {
        return withInput(input.getBytes(UTF_8), args);
    }

    public static Run withInput(byte[] input, String... args) {
        return on(PIPES, Map.of(), input, args);
    }

    public static Run on(Terminal.Devices devices, Map<String, String> environment, byte[] input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.run(new Terminal(new ByteArrayInputStream(input), out, err, devices, environment), args);
        return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The same command line in a JVM of its own, for what only a real process can show. */
    public static ProcessBuilder process(List<String> jvmFlags, String... args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-XX:+UseSerialGC");
        command.addAll(jvmFlags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command);
    }

    /** Waits for a process that writes little to standard error. */
    public static Run finish(Process process) throws IOException, InterruptedException {
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }

    public Run assertDone() {
        assertEquals(0, code, err);
        return this;
    }

    /** Asserts the exit code, and one line on standard error that holds all of these words. */
    public Run assertRefused(int expectedCode, String... words) {
        assertEquals(expectedCode, code, err);
        assertEquals(1, err.lines().count(), err);
        for (String word : words) {
            assertTrue(err.contains(word), () -> "no '" + word + "' in: " + err);
        }
        return this;
    }

    public Map<String, Object> json() {
        assertEquals(1, out.lines().count(), out + err);
        return parse(out);
    }

    public List<Map<String, Object>> jsonLines() {
        return out.lines().map(Run::parse).toList();
    }

    /** A JSON object as maps, lists, longs, doubles, strings, booleans and nulls. */
    public static Map<String, Object> parse(String text) {
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            assertEquals(JsonToken.START_OBJECT, parser.nextToken(), text);
            return object(parser);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Object> object(JsonParser parser) throws IOException {
        Map<String, Object> object = new LinkedHashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            object.put(name, value(parser));
        }
        return object;
    }

    private static List<Object> array(JsonParser parser) throws IOException {
        List<Object> array = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(parser));
        }
        return array;
    }

    private static Object value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> array(parser);
            case VALUE_NUMBER_INT -> parser.getLongValue();
            case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> null;
            default -> parser.getText();
        };
    }
}
