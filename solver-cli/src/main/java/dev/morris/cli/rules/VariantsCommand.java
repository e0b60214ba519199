package dev.morris.cli.rules;

import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.Style;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.TableOption;
import dev.morris.cli.render.Json;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code morris variants}: the games that the other commands know. */
@Command(name = "variants", description = "List the variants and their rules.", footer = "  morris variants")
public final class VariantsCommand implements Callable<Integer> {
    private record VariantsJson(List<Item> variants) {}

    private record Item(String name, String title, String description, int points, int men, Position start) {
        static Item of(Variant variant) {
            return new Item(
                    variant.name(),
                    variant.title(),
                    variant.description(),
                    variant.board().size(),
                    variant.menPerSide(),
                    variant.start());
        }
    }

    private final Terminal terminal;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private TableOption table;

    public VariantsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        // The list needs no table, but a bad one is refused here as by every other command.
        table.path().map(Tablebase::open).ifPresent(Tablebase::close);
        if (json) {
            Json.println(
                    terminal,
                    new VariantsJson(Variant.all().stream().map(Item::of).toList()));
        } else {
            for (Variant variant : Variant.all()) {
                terminal.println(terminal.paint(Style.BOLD, variant.name()) + " - " + variant.title());
                terminal.println("  " + variant.description());
            }
        }
        return ExitCode.DONE;
    }
}
