package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.morris.cli.serve.Client;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Programs that read our JSON keep working. It makes the calls in json-calls.txt, and compares each key of the answers,
 * with its type, against json.txt.
 */
class JsonPromisesTest {
    private static final Pattern WORD = Pattern.compile("'[^']*'|\\S+");

    /** With one of these flags, a command prints another kind of object. */
    private static final List<String> MODES = List.of("--batch", "--check");

    private final SortedSet<String> keys = new TreeSet<>();

    @TempDir
    private Path folder;

    @Test
    void theKeysAndRoutesAreAsListed() throws IOException, InterruptedException {
        for (String call : calls()) {
            String[] parts = call.split(" <<< ", 2);
            List<String> words = WORD.matcher(parts[0])
                    .results()
                    .map(word -> expand(word.group()))
                    .toList();
            String input = parts.length == 1 ? "" : parts[1].replace("\\n", "\n");
            switch (words.get(0)) {
                case "morris" -> run(words.subList(1, words.size()), input);
                case "file" -> list(call + " ", Run.parse(Files.readString(folder.resolve(words.get(1)))));
                default -> request(words.get(0), words.get(1), input);
            }
        }
        PromisesTest.assertKept("json.txt", keys);
    }

    @Test
    void everyRouteAndEveryCommandWithJsonIsCalled() throws IOException {
        Stream<String> commands = Commands.listing().stream()
                .filter(line -> line.endsWith(" --json"))
                .map(line -> line.replace(" --json", ""));
        List<String> called = calls().stream()
                .map(call -> call.replaceFirst("^(\\S+ [^ ?]+).*", "$1"))
                .toList();
        assertEquals(
                List.of(),
                Stream.concat(commands, Client.routes().stream())
                        .filter(name -> !called.contains(name))
                        .toList(),
                "not in json-calls.txt");
    }

    private static List<String> calls() throws IOException {
        return Files.readAllLines(PromisesTest.LISTINGS.resolve("json-calls.txt")).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    private String expand(String word) {
        if (word.equals("$ENGINE")) {
            List<String> java = Run.process(List.of()).command();
            java.set(java.size() - 1, ScriptedEngine.class.getName());
            java.add("based-on = three");
            return java.stream().map(each -> '"' + each + '"').collect(Collectors.joining(" "));
        }
        return word.replace("'", "").replace("$DIR", folder.toString());
    }

    private void run(List<String> args, String input) throws IOException, InterruptedException {
        Run run = args.equals(List.of("verify", "--json"))
                ? VerifyCommandTest.allClaims()
                : Run.withInput(input, args.toArray(String[]::new));
        assertFalse(run.out().isEmpty(), args + ": " + run.err());
        String mode =
                args.stream().filter(MODES::contains).map(flag -> flag + " ").collect(Collectors.joining());
        run.jsonLines().forEach(object -> list("morris " + args.get(0) + " " + mode, object));
    }

    private void request(String method, String address, String body) throws IOException, InterruptedException {
        HttpResponse<String> response = Client.SHARED.send(method, address.substring(1), body);
        list(method + " " + response.uri().getPath() + " " + response.statusCode() + " ", Run.parse(response.body()));
    }

    /** Adds a line such as "morris probe .moves[].plies integer" for a value, and for everything inside it. */
    private void list(String path, Object value) {
        String type;
        if (value instanceof Map<?, ?> object) {
            type = "object";
            // A strategy's keys are positions.
            object.forEach((key, item) -> list(path + "." + (path.endsWith(".strategy") ? "*" : key), item));
        } else if (value instanceof List<?> array) {
            type = "array";
            // Whether a JVM has flags depends on how the tests are run.
            array.stream().filter(item -> !path.endsWith(".flags")).forEach(item -> list(path + "[]", item));
        } else if (value instanceof Number) {
            type = value instanceof Long ? "integer" : "number";
        } else {
            type = value == null ? "null" : value instanceof Boolean ? "boolean" : "string";
        }
        keys.add(path.strip() + " " + type);
    }
}
