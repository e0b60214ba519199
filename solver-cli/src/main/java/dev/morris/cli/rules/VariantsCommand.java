package dev.morris.cli.rules;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.Style;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.TableOption;
import dev.morris.cli.render.Json;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code morris variants}: the games that the other commands know. */
@Command(name = "variants", description = "List the variants and their rules.", footer = "  morris variants")
public final class VariantsCommand implements Callable<Integer> {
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
            terminal.println(Json.object(VariantsCommand::writeAll));
        } else {
            for (Variant variant : Variant.all()) {
                terminal.println(terminal.paint(Style.BOLD, variant.name()) + " - " + variant.title());
                terminal.println("  " + variant.description());
            }
        }
        return ExitCode.DONE;
    }

    private static void writeAll(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("variants");
        for (Variant variant : Variant.all()) {
            json.writeStartObject();
            json.writeStringField("name", variant.name());
            json.writeStringField("title", variant.title());
            json.writeStringField("description", variant.description());
            json.writeNumberField("points", variant.board().size());
            json.writeNumberField("men", variant.menPerSide());
            json.writeStringField("start", variant.start().toString());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
