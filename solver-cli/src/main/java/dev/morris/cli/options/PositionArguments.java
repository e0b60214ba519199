package dev.morris.cli.options;

import dev.morris.record.GameRecord;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A position, given in notation, as moves from the start, or as moves from a position in notation. */
public final class PositionArguments {
    public static final String POSITION_HELP = "A position, such as '.../.W./... b 2 3'. The default is the start.";
    public static final String MOVES_HELP = "Moves to play from POSITION, such as 'b2 a1'.";

    // A list, because a position typed without quotes arrives as several words.
    @Parameters(index = "0+", arity = "0..*", paramLabel = "POSITION", description = POSITION_HELP)
    private List<String> words = new ArrayList<>();

    @Option(names = "--moves", paramLabel = "TEXT", description = MOVES_HELP)
    private @Nullable String moves;

    /** For a command that declares the two arguments itself. */
    public static PositionArguments of(List<String> words, @Nullable String moves) {
        PositionArguments arguments = new PositionArguments();
        arguments.words = words;
        arguments.moves = moves;
        return arguments;
    }

    /** Whether the user gave a position or moves. */
    public boolean isGiven() {
        return !words.isEmpty() || moves != null;
    }

    /** The position as it was given, with the moves to play from it. */
    public GameRecord record(Variant variant) {
        return GameRecord.parse(start(variant), moves == null ? "" : moves);
    }

    /** The position after the moves. */
    public Position position(Variant variant) {
        return moves == null ? start(variant) : record(variant).end();
    }

    private Position start(Variant variant) {
        return words.isEmpty() ? variant.start() : variant.position(String.join(" ", words));
    }
}
