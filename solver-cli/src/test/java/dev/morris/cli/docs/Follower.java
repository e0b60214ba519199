package dev.morris.cli.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.cli.Commands;
import dev.morris.cli.Library;
import dev.morris.cli.Run;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/** Follows a page of the manual as a reader would, in a folder that holds only {@code ./morris}. */
final class Follower {
    private static final Pattern MORRIS_ARGUMENTS =
            Pattern.compile("(?:\\./morris|morris\\.jar|bin/morris)( (?:\\\\\n|[^|<>&;#\n])*)");
    private static final Pattern CLASS_NAME = Pattern.compile("(?m)^(?:public |final )*class (\\w+)");
    private static final Pattern PRINTED = Pattern.compile("println\\(.*; *// (.*)");
    private static final String PROGRESS_LINE = "(?m)^.*: \\d+%, .* left\n";
    private static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final String JAVA = Run.process(List.of()).command().get(0);

    private final Path folder;
    private int lastExitCode;

    Follower(Path folder) throws IOException {
        this.folder = folder;
        String command = Run.process(List.of("-XX:TieredStopAtLevel=1")).command().stream()
                .map(word -> "'" + word + "'")
                .collect(Collectors.joining(" "));
        Path morris = Files.writeString(folder.resolve("morris"), "#!/bin/sh\nexec " + command + " \"$@\"\n");
        assertTrue(morris.toFile().setExecutable(true));
    }

    void follow(Block block) throws Exception {
        switch (block.language()) {
            case "java" -> tryJava(block);
            case "console", "sh", "shell", "bash" -> {
                for (ShownCommand shown : ShownCommand.allOf(block)) {
                    if (block.slow()) {
                        parse(shown.command());
                    } else {
                        run(shown);
                    }
                }
            }
            default ->
                assertFalse(
                        block.lines().stream().anyMatch(line -> line.matches("(\\$ )?\\./morris .*")),
                        "commands belong in a console block");
        }
    }

    private void run(ShownCommand shown) throws Exception {
        Run run = shell("(exit " + lastExitCode + ")\n" + shown.command());
        lastExitCode = run.code();
        String said = run.out().replaceAll(PROGRESS_LINE, "");
        String report = "$ " + shown.command() + "\n" + said + "(exit code " + run.code() + ")";
        assertTrue(shown.shows(said), report);
        boolean shownVerdict = run.code() == 1 && !shown.output().isEmpty();
        assertTrue(run.code() == 0 || shownVerdict || shown.showsAnError(), report);
    }

    private void parse(String command) throws Exception {
        assertEquals("", execute("sh", "-n", "-c", command).out(), command);
        for (Matcher call = MORRIS_ARGUMENTS.matcher(command); call.find(); ) {
            Commands.parse(shell("printf '%s\\n'" + call.group(1)).out().lines().toList());
        }
    }

    /**
     * A block is a whole class, or statements for which the usual imports and a main method are supplied. A comment
     * after a {@code println} is what it must print.
     */
    private void tryJava(Block block) throws Exception {
        String imports = block.lines().stream()
                .filter(line -> line.startsWith("import "))
                .collect(Collectors.joining());
        String code = block.lines().stream()
                .filter(line -> !line.startsWith("import "))
                .collect(Collectors.joining("\n"));
        Matcher declared = CLASS_NAME.matcher(code);
        String name = declared.find() ? declared.group(1) : "Snippet";
        if (name.equals("Snippet")) {
            List<String> packages = new ArrayList<>(Library.exportedPackages());
            packages.addAll(List.of("java.io", "java.nio.file", "java.time", "java.util"));
            imports += packages.stream().map(each -> "import " + each + ".*;").collect(Collectors.joining());
            code = "class Snippet { public static void main(String[] args) throws Exception {" + code + "\n}}";
        }
        Path source = Files.writeString(folder.resolve(name + ".java"), imports + code);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-encoding", "UTF-8", "-proc:none", "-cp", CLASS_PATH, source.toString());
        assertEquals(0, status, errors.toString(UTF_8));
        if (!block.slow()) {
            Run run = execute(JAVA, "-cp", CLASS_PATH + File.pathSeparator + folder, name);
            assertEquals(0, run.code(), run.out());
            List<String> shown =
                    PRINTED.matcher(code).results().map(line -> line.group(1)).toList();
            assertEquals(shown, shown.isEmpty() ? shown : run.out().lines().toList());
        }
    }

    private Run shell(String script) throws Exception {
        return execute("sh", "-c", script);
    }

    private Run execute(String... command) throws Exception {
        ProcessBuilder process =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        process.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return Run.finish(process.start());
    }
}
