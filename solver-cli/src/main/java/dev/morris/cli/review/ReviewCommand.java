package dev.morris.cli.review;

import dev.morris.InvalidInputException;
import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.io.UserFiles;
import dev.morris.cli.options.TableOption;
import dev.morris.cli.options.VariantArgument;
import dev.morris.cli.render.Json;
import dev.morris.cli.render.ReviewJson;
import dev.morris.record.RecordReader;
import dev.morris.record.Review;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code morris review}: where the games of a record were won and lost. */
@Command(
        name = "review",
        description = "Rate every move of a game record, and name the move that decided the game.",
        footer = {"  morris review six games.txt --out annotated.txt", "  morris review three - --json < game.txt"})
public final class ReviewCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private VariantArgument variantArgument;

    @Parameters(index = "1", paramLabel = "FILE", description = "The record of one or more games; - is standard input.")
    private Path file;

    @Option(names = "--json", description = "Print JSON, one object a game.")
    private boolean json;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Also write the annotated record; - prints it in place of the review.")
    private @Nullable Path out;

    @Mixin
    private TableOption table;

    public ReviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try (Tablebase tablebase = table.open(variantArgument.variant())) {
            String annotated = UserFiles.read(file, terminal, in -> reviewAll(tablebase, in));
            if (out != null && !printsAnnotated()) {
                UserFiles.save(out, terminal, annotated);
            }
        }
        return ExitCode.DONE;
    }

    private boolean printsAnnotated() {
        return out != null && out.toString().equals("-");
    }

    /** Prints each game's review as soon as the game has been read, and returns what is to be saved. */
    private String reviewAll(Tablebase tablebase, InputStream in) throws IOException {
        if (out != null && Files.isRegularFile(out) && Files.isRegularFile(file) && Files.isSameFile(file, out)) {
            throw new InvalidInputException(
                    "--out names the record itself, whose comments would be lost: name another file");
        }
        if (json && printsAnnotated()) {
            throw new InvalidInputException("--json and '--out -' both print to standard output: choose one");
        }
        RecordReader games = new RecordReader(tablebase.variant(), in);
        StringJoiner annotated = new StringJoiner("\n");
        long number = 1;
        for (var game = games.next(); game.isPresent(); game = games.next()) {
            Review review = Review.of(tablebase, game.get());
            print(review, number++);
            terminal.flush();
            if (out != null && !printsAnnotated()) {
                annotated.add(review.annotated());
            }
        }
        return annotated.toString();
    }

    private void print(Review review, long number) {
        if (json) {
            Json.println(terminal, object -> ReviewJson.fields(object, review));
        } else if (printsAnnotated()) {
            terminal.print((number > 1 ? "\n" : "") + review.annotated());
        } else {
            terminal.print(number > 1 ? "\nGame " + number + "\n" : "");
            ReviewReport.print(terminal, review);
        }
    }
}
