package dev.morris.tablebase;

import static dev.morris.oracle.Refusals.assertRefused;
import static dev.morris.rules.Variant.SIX;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.morris.oracle.NaiveRules;
import dev.morris.oracle.NaiveSolver;
import dev.morris.oracle.NaiveSolver.Turn;
import dev.morris.oracle.NaiveState;
import dev.morris.oracle.Reference;
import dev.morris.record.GameRecord;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A game of {@code six} that repeats so many positions that White's win grows longer than any that a table holds. */
class LongDetourTest {
    private static final Tablebase TABLE = Tablebase.of(SIX);

    /** The game at its start, and after each ply. */
    private static final List<Game> PLIES = new ArrayList<>();

    @BeforeAll
    static void read() throws IOException {
        GameRecord record =
                GameRecord.parse(SIX.start(), Files.readString(Path.of("src/test/resources/games/long-detour.txt")));
        PLIES.add(Game.from(record.start()));
        for (Move move : record.moves()) {
            PLIES.add(end().play(move));
        }
    }

    private static Game end() {
        return PLIES.get(PLIES.size() - 1);
    }

    @Test
    void bestPlayEndsInTheStatedPlies() {
        Game game = end();
        for (int plies = 268; plies > 0; plies--) {
            assertSame(plies % 2 == 0 ? Value.loss(plies) : Value.win(plies), TABLE.probe(game));
            game = game.play(TABLE.bestMove(game).orElseThrow().move());
        }
        assertEquals(Optional.of(Side.WHITE), game.result().orElseThrow().winner());
    }

    @Test
    void theNaiveSolverFindsTheSameDistances() {
        Set<Turn> seen = new HashSet<>();
        List<Turn> twice = PLIES.stream()
                .map(game -> turn(game.position()))
                .filter(turn -> !seen.add(turn))
                .toList();
        NaiveSolver naive = new NaiveSolver(
                new NaiveRules(SIX), seen.stream().map(Turn::state).toList(), LongDetourTest::outsideWhitesWins);
        ToIntFunction<Turn> plies = naive.pliesIfDrawn(twice);
        int longest = 0;
        for (RatedMove rated : TABLE.moves(end())) {
            int distance = NaiveSolver.onePlyEarlier(plies.applyAsInt(turn(rated.position())));
            assertEquals(NaiveSolver.code(distance), Reference.code(rated.value()));
            longest = Math.max(longest, distance);
        }
        assertEquals(268, longest);
    }

    /**
     * Keeps the naive graph to White's wins with six men against five. No repetition follows a capture, so the table
     * has those values, and more draws cannot make White win where the table does not.
     */
    private static OptionalInt outsideWhitesWins(NaiveState state) {
        Value value = TABLE.probe(state.in(SIX));
        if (state.count('X') + state.count('O') < 11) {
            return OptionalInt.of(value.plies().orElse(NaiveSolver.DRAW));
        }
        boolean whiteWins = value.outcome() == (state.count('X') == 6 ? Outcome.WIN : Outcome.LOSS);
        return whiteWins ? OptionalInt.empty() : OptionalInt.of(NaiveSolver.DRAW);
    }

    private static Turn turn(Position position) {
        return new Turn(NaiveState.of(position), position.turn());
    }

    @Test
    void tooManyChangedValuesAreRefused() {
        Position now = end().position();
        Detours detours = new Detours(TABLE.values(), 2_000);
        assertRefused(
                "the positions that this game repeats change the values of over 2,000 others, which is the limit"
                        + " for rating a game; its positions can still be rated alone",
                () -> {
                    PLIES.subList(0, 500).forEach(game -> detours.endInDraw(game.position()));
                    detours.code(now);
                });
    }
}
