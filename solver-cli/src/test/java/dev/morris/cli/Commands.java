package dev.morris.cli;

import dev.morris.cli.io.Terminal;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The commands as their parser sees them, without running any. */
public final class Commands {
    private Commands() {}

    private static CommandLine parser() {
        return Subcommands.parser(Terminal.system(), List.of());
    }

    static Set<String> names() {
        return parser().getSubcommands().keySet();
    }

    /** Throws if the arguments are not a command line of ours. */
    public static void parse(List<String> arguments) {
        parser().parseArgs(arguments.toArray(String[]::new));
    }

    /** A line for each command, argument and flag. */
    public static SortedSet<String> listing() {
        SortedSet<String> lines = new TreeSet<>();
        list(parser().getCommandSpec(), lines);
        return lines;
    }

    private static void list(CommandSpec command, Set<String> lines) {
        String name = command.qualifiedName();
        lines.add(name);
        for (PositionalParamSpec argument : command.positionalParameters()) {
            lines.add(name + " argument " + (argument.index().min() + 1) + value(argument));
        }
        for (OptionSpec option : command.options()) {
            for (String flag : option.names()) {
                lines.add(name + " " + flag + value(option));
            }
        }
        command.subcommands().values().forEach(each -> list(each.getCommandSpec(), lines));
    }

    private static String value(ArgSpec argument) {
        return (argument.arity().max() == 0 ? "" : " " + argument.paramLabel())
                + (argument.required() ? " (required)" : "");
    }
}
