package dev.morris.cli;

import dev.morris.cli.bench.BenchCommand;
import dev.morris.cli.diagram.DiagramCommand;
import dev.morris.cli.engine.EngineCommand;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.match.MatchCommand;
import dev.morris.cli.options.TableOption;
import dev.morris.cli.options.VariantArgument;
import dev.morris.cli.play.PlayCommand;
import dev.morris.cli.play.PuzzlesCommand;
import dev.morris.cli.positions.PositionsCommand;
import dev.morris.cli.probe.LineCommand;
import dev.morris.cli.probe.ProbeCommand;
import dev.morris.cli.prove.ProveCommand;
import dev.morris.cli.review.ReviewCommand;
import dev.morris.cli.rules.PerftCommand;
import dev.morris.cli.rules.RulesCommand;
import dev.morris.cli.rules.VariantsCommand;
import dev.morris.cli.serve.ServeCommand;
import dev.morris.cli.solve.CheckCommand;
import dev.morris.cli.solve.ConvertCommand;
import dev.morris.cli.solve.SolveCommand;
import dev.morris.cli.stats.StatsCommand;
import dev.morris.cli.verify.VerifyCommand;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.IFactory;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The list of commands, and the parser that is put together from them. */
final class Subcommands {
    /** In the order that the help shows them. */
    private static final List<String> NAMES = List.of(
            "verify",
            "probe",
            "line",
            "solve",
            "bench",
            "stats",
            "positions",
            "prove",
            "diagram",
            "perft",
            "check",
            "convert",
            "review",
            "play",
            "puzzles",
            "engine",
            "match",
            "serve",
            "variants",
            "rules");

    /** Makes the arguments that commands share, some of which read files or show progress. */
    private record Mixins(Terminal terminal) implements IFactory {
        @Override
        public <K> K create(Class<K> type) throws Exception {
            if (type == VariantArgument.class) {
                return type.cast(new VariantArgument(terminal));
            }
            if (type == TableOption.class) {
                return type.cast(new TableOption(terminal));
            }
            return CommandLine.defaultFactory().create(type);
        }
    }

    private Subcommands() {}

    /** A switch, and not a map of constructors, so that only the command that runs is loaded. */
    private static Callable<Integer> create(String name, Terminal terminal) {
        return switch (name) {
            case "verify" -> new VerifyCommand(terminal);
            case "probe" -> new ProbeCommand(terminal);
            case "line" -> new LineCommand(terminal);
            case "solve" -> new SolveCommand(terminal);
            case "bench" -> new BenchCommand(terminal);
            case "stats" -> new StatsCommand(terminal);
            case "positions" -> new PositionsCommand(terminal);
            case "prove" -> new ProveCommand(terminal);
            case "diagram" -> new DiagramCommand(terminal);
            case "perft" -> new PerftCommand(terminal);
            case "check" -> new CheckCommand(terminal);
            case "convert" -> new ConvertCommand(terminal);
            case "review" -> new ReviewCommand(terminal);
            case "play" -> new PlayCommand(terminal);
            case "puzzles" -> new PuzzlesCommand(terminal);
            case "engine" -> new EngineCommand(terminal);
            case "match" -> new MatchCommand(terminal);
            case "serve" -> new ServeCommand(terminal);
            case "variants" -> new VariantsCommand(terminal);
            case "rules" -> new RulesCommand(terminal);
            default -> throw new AssertionError(name);
        };
    }

    /**
     * A parser for these arguments. Reading a command's annotations takes longer than answering a probe, so when the
     * arguments start with a command's name, the parser knows that command alone.
     */
    static CommandLine parser(Terminal terminal, List<String> args) {
        CommandLine morris = new CommandLine(withHelp(root()));
        for (String name : !args.isEmpty() && NAMES.contains(args.get(0)) ? args.subList(0, 1) : NAMES) {
            morris.addSubcommand(
                    name, withHelp(CommandSpec.forAnnotatedObject(create(name, terminal), new Mixins(terminal))));
        }
        return morris.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setSubcommandsCaseInsensitive(true);
    }

    private static CommandSpec root() {
        CommandSpec root = CommandSpec.create().name("morris");
        root.usageMessage()
                .description("Solves and analyses the morris games, on built-in boards or your own.")
                .synopsisSubcommandLabel("COMMAND")
                .commandListHeading("%nCommands:%n")
                .exitCodeListHeading("%nExit codes:%n")
                .exitCodeList(UsageMessageSpec.keyValuesMap(
                        "0:Done.",
                        "1:The named claim is false, or a proof does not hold.",
                        "2:Bad input: usage, notation, an illegal position or move.",
                        "3:A table is missing, damaged, for other rules, or cannot be written.",
                        "4:The command could not finish, as when memory runs out."))
                .footer("  morris verify centre-win", "  morris probe six --moves 'a5 b4'", "  morris solve --help");
        return root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
    }

    private static CommandSpec withHelp(CommandSpec command) {
        command.usageMessage()
                .sortOptions(false)
                .sortSynopsis(false)
                .descriptionHeading("%n")
                .parameterListHeading("%nArguments:%n")
                .optionListHeading("%nOptions:%n")
                .footerHeading("%nExamples:%n");
        return command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }
}
