package dev.morris.tablebase;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.lang.ref.SoftReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Rates a game's moves when the third occurrence of a position draws.
 *
 * <p>A move to a position that has occurred twice draws the game. Positions that have occurred once do not matter, as a
 * quickest win visits no position twice. So the exact values are those of a game in which the positions seen twice are
 * draws, and {@link Detours} computes them. A placement or a capture is never undone, so only the positions since the
 * last one count.
 *
 * <p>Callers usually rate a game ply after ply. So the work for one call is kept, and the next call reuses it if its
 * game has repeated all the same positions.
 */
final class RepetitionRule {
    /** The most positions whose values may differ from the table's. That many take 50 MB. */
    private static final int MOST_CHANGED = 3_000_000;

    private static final int SLOTS = 16;

    private final ValueSource values;

    /**
     * The last game that each thread rated, in a slot chosen by thread id. A thread empties the slot while it uses the
     * entry, so two threads never use the same one.
     */
    private final AtomicReferenceArray<@Nullable SoftReference<Repeats>> recent = new AtomicReferenceArray<>(SLOTS);

    /** A game's twice-seen positions, and the values that follow from them. */
    private record Repeats(Game game, Set<Position> positions, Detours detours) {}

    RepetitionRule(ValueSource values) {
        this.values = values;
    }

    /**
     * Corrects for repetitions, in place, the table's code of the position after each move. A corrected code may be too
     * large for a byte.
     */
    void correct(Game game, int[] codes) {
        int slot = (int) (Thread.currentThread().getId() % SLOTS);
        SoftReference<Repeats> kept = recent.getAndSet(slot, null);
        Repeats repeats = repeats(game, kept == null ? null : kept.get());
        Position now = game.position();
        List<Move> moves = repeats.positions.isEmpty() ? List.of() : now.moves();
        for (int i = 0; i < moves.size(); i++) {
            Position next = now.play(moves.get(i));
            codes[i] = sameNumbersOfMen(next, now) ? repeats.detours.code(next) : codes[i];
        }
        recent.set(slot, new SoftReference<>(repeats));
    }

    /**
     * Finds the positions that a game has seen twice. It reuses the corrections of {@code earlier} if this game
     * continues that one, or has repeated every position that it did.
     */
    private Repeats repeats(Game game, @Nullable Repeats earlier) {
        Position now = game.position();
        Repeats base = earlier != null && sameNumbersOfMen(earlier.game.position(), now) ? earlier : null;
        Set<Position> found = new HashSet<>();
        boolean continues = false;
        for (Game past = game; past.plies() > 0 && sameNumbersOfMen(past.position(), now); past = past.undo()) {
            continues = base != null && past.equals(base.game);
            if (continues) {
                break;
            }
            if (game.occurrences(past.position()) > 1) {
                found.add(past.position());
            }
        }
        Repeats repeats = base != null && (continues || found.containsAll(base.positions))
                ? new Repeats(game, base.positions, base.detours)
                : new Repeats(game, new HashSet<>(), new Detours(values, MOST_CHANGED));
        for (Position position : found) {
            if (repeats.positions.add(position)) {
                repeats.detours.endInDraw(position);
            }
        }
        return repeats;
    }

    private static boolean sameNumbersOfMen(Position one, Position other) {
        for (Side side : Side.values()) {
            if (one.inHand(side) != other.inHand(side)
                    || Integer.bitCount(one.men(side)) != Integer.bitCount(other.men(side))) {
                return false;
            }
        }
        return true;
    }
}
