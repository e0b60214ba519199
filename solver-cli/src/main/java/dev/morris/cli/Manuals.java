package dev.morris.cli;

import dev.morris.cli.io.Terminal;
import dev.morris.cli.io.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the archive's shell completion and man pages from Picocli's model of the commands. The build runs it. */
final class Manuals {
    private Manuals() {}

    /** Takes the folder that becomes the archive's {@code share}. */
    public static void main(String[] args) throws IOException {
        CommandLine morris = Subcommands.parser(Terminal.system(), List.of());
        Path completions = Files.createDirectories(Path.of(args[0], "bash-completion", "completions"));
        Files.writeString(completions.resolve("morris"), AutoComplete.bash("morris", morris));

        Path pages = Files.createDirectories(Path.of(args[0], "man", "man1"));
        writePage(pages, morris);
        for (CommandLine command : morris.getSubcommands().values()) {
            writePage(pages, command);
        }
    }

    private static void writePage(Path folder, CommandLine command) throws IOException {
        String name = command.getCommandSpec().qualifiedName("-");
        Files.writeString(folder.resolve(name + ".1"), ManPage.of(command.getCommandSpec(), Version.number()));
    }
}
