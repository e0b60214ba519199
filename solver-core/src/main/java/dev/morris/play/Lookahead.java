package dev.morris.play;

import static dev.morris.bitboard.PackedPosition.mover;
import static dev.morris.bitboard.PackedPosition.moverHand;
import static dev.morris.bitboard.PackedPosition.waiter;
import static dev.morris.bitboard.PackedPosition.waiterHand;

import dev.morris.bitboard.Edges;
import dev.morris.bitboard.Ending;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedMove;
import dev.morris.bitboard.PackedPosition;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.util.Arrays;

/**
 * How a move looks to a fallible player, who sees a fixed number of plies and counts men and slides. Unlike
 * {@link AlphaBetaSearch} it prunes nothing that could change a score, so a score depends on the position alone, and
 * mirror images get the same.
 */
final class Lookahead {
    /** How far a player sees, and what two slides are worth to it, in hundredths of a man. */
    record Sight(int plies, int twoSlides) {
        static final Sight EASY = new Sight(2, 0);

        /** Slides count so little that near misses tie, and the seed has moves to choose from. */
        static final Sight MEDIUM = new Sight(4, 1);

        /** The opponent that {@link Chances} expect. */
        static final Sight MODELLED = new Sight(4, 20);
    }

    private final Mechanics mechanics;
    private final Edges edges;
    private final Sight sight;

    // Both by the plies left to look.
    private final MoveList[] moves;
    private final int[] killers;

    private long visited;

    Lookahead(Variant variant, Sight sight) {
        this.mechanics = Mechanics.of(variant);
        this.edges = mechanics.edges();
        this.sight = sight;
        this.moves = new MoveList[sight.plies];
        this.killers = new int[sight.plies];
        for (int plies = 0; plies < sight.plies; plies++) {
            moves[plies] = new MoveList();
        }
    }

    /** The score of the move to a position, for its maker. */
    int score(Position afterMove) {
        return scores(new long[] {afterMove.key()}, 0)[0];
    }

    /** The scores of the moves to some positions. Those more than a margin below the best are raised to that. */
    int[] scores(long[] afterMoves, int margin) {
        // The work then depends on these positions alone, and not on what was searched before.
        Arrays.fill(killers, PackedMove.PASS);
        int[] scores = new int[afterMoves.length];
        int floor = -Score.UNBOUNDED;
        for (int i = 0; i < scores.length; i++) {
            scores[i] = -search(afterMoves[i], sight.plies - 1, -Score.UNBOUNDED, -floor);
            floor = Math.max(floor, scores[i] - margin);
        }
        for (int i = 0; i < scores.length; i++) {
            scores[i] = Math.max(scores[i], floor);
        }
        return scores;
    }

    /** How many positions all the searches have visited. */
    long visited() {
        return visited;
    }

    /** Alpha-beta negamax, which tries first the move that was best in the last position at this depth. */
    private int search(long position, int plies, int alpha, int beta) {
        visited++;
        int mover = mover(position);
        int waiter = waiter(position);
        int hand = moverHand(position);
        Ending ending = mechanics.ending(mover, waiter, hand);
        if (ending != Ending.NONE) {
            return ending.isLoss() ? Score.lostAt(sight.plies - plies) : Score.DRAW;
        }
        if (plies == 0) {
            return worth(mover, hand, waiter) - worth(waiter, waiterHand(position), mover);
        }
        int killer = killers[plies];
        int best = alpha;
        if (mechanics.isLegal(killer, mover, waiter, hand)) {
            best = Math.max(best, -search(PackedPosition.after(position, killer), plies - 1, -beta, -best));
        }
        int count = best < beta ? mechanics.moves(mover, waiter, hand, moves[plies]) : 0;
        for (int i = 0; i < count && best < beta; i++) {
            int move = moves[plies].get(i);
            int score = move == killer ? best : -search(PackedPosition.after(position, move), plies - 1, -beta, -best);
            if (score > best) {
                best = score;
                killers[plies] = move;
            }
        }
        return best;
    }

    private int worth(int men, int hand, int enemy) {
        int slides = Long.bitCount(edges.leaving(men) & ~edges.leaving(enemy));
        return Score.MAN * (Integer.bitCount(men) + hand) + slides * sight.twoSlides / 2;
    }
}
