package dev.morris.cli;

import dev.morris.cli.io.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The training run for class data sharing (CDS). It runs the common commands once, so that the launcher can list the
 * classes that they load and keep those in an archive.
 */
final class CdsTraining {
    private static final List<String> COMMANDS = List.of(
            "probe six --moves a5",
            "probe three .../.W./... b 2 3 --json",
            "probe three --moves z9",
            "line three",
            "check three",
            "perft three 2",
            "stats three",
            "verify centre-win",
            "puzzles three --count 3",
            "variants",
            "variants --json",
            "--help");

    private CdsTraining() {}

    public static void main(String[] args) throws IOException {
        Terminal terminal = Terminal.system();
        for (String command : COMMANDS) {
            Main.run(terminal, command.split(" "));
        }
        Path folder = Files.createTempDirectory("morris");
        String table = folder.resolve("five.morris").toString();
        Main.run(terminal, "solve", "five", "--out", table);
        Main.run(terminal, "probe", "five", "--table", table);
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }
}
