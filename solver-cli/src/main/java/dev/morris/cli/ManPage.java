package dev.morris.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A command's help as a man page. Picocli's own generator stops at AsciiDoc, and it takes Ruby to go on from there. */
final class ManPage {
    private final StringBuilder roff = new StringBuilder();

    private ManPage() {}

    static String of(CommandSpec command, String version) {
        String name = command.qualifiedName("-");
        String[] description = command.usageMessage().description();
        ManPage page = new ManPage();
        page.request(".TH " + name.toUpperCase(Locale.ROOT) + " 1 \"\" \"Morris " + version + "\" \"Morris manual\"");
        page.section("NAME", name + " - " + description[0]);
        page.section("SYNOPSIS", synopsis(command));
        page.section("DESCRIPTION", String.join(" ", description));

        page.request(".SH " + (command.subcommands().isEmpty() ? "ARGUMENTS" : "COMMANDS AND OPTIONS"));
        command.subcommands()
                .forEach((word, each) ->
                        page.item(word, each.getCommandSpec().usageMessage().description()));
        command.positionalParameters().forEach(argument -> page.item(argument.paramLabel(), argument.description()));
        command.options().forEach(option -> page.item(label(option), option.description()));

        page.request(".SH \"EXIT STATUS\"");
        command.root().usageMessage().exitCodeList().forEach(page::item);
        page.request(".SH EXAMPLES\n.nf");
        Stream.of(command.usageMessage().footer()).forEach(page::text);
        page.request(".fi");
        page.section(
                "SEE ALSO", related(command).stream().map(each -> each + "(1)").collect(Collectors.joining(", ")));
        return page.roff.toString();
    }

    private static String synopsis(CommandSpec command) {
        return new Help(command, Help.defaultColorScheme(Help.Ansi.OFF))
                .synopsis(0)
                .replaceAll("\\s+", " ");
    }

    private static String label(OptionSpec option) {
        return String.join(", ", option.names()) + (option.arity().max() == 0 ? "" : " " + option.paramLabel());
    }

    private static List<String> related(CommandSpec command) {
        return command.parent() != null
                ? List.of(command.parent().name())
                : command.subcommands().keySet().stream()
                        .map(word -> command.name() + "-" + word)
                        .toList();
    }

    private void section(String title, String body) {
        request(".SH \"" + title + "\"");
        text(body);
    }

    private void item(String term, String... description) {
        request(".TP\n.B");
        text(term);
        text(String.join(" ", description));
    }

    private void request(String line) {
        roff.append(line).append('\n');
    }

    /** Keeps hyphens and quotes as they are typed, and a leading full stop from being taken for a request. */
    private void text(String line) {
        String escaped = line.strip()
                .replace("%n", " ")
                .replace("\\", "\\e")
                .replace("-", "\\-")
                .replace("'", "\\(aq");
        request(escaped.startsWith(".") ? "\\&" + escaped : escaped);
    }
}
