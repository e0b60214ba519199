package dev.morris.play;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Mechanics;

/** Guesses the mover's lead from men, room to move and mills that lack one man. It knows no board in particular. */
final class Evaluation {
    private static final int MOVE = 10;
    private static final int GAP = 8;

    /** For the waiter's gaps beyond the one that the mover can fill. */
    private static final int UNANSWERED_THREAT = 50;

    private final Mechanics mechanics;
    private final int[] mills;

    Evaluation(Mechanics mechanics) {
        this.mechanics = mechanics;
        this.mills = mechanics.graph().mills();
    }

    int lead(int mover, int waiter, int moverHand, int waiterHand) {
        int occupied = mover | waiter;
        int men = Integer.bitCount(mover) + moverHand - Integer.bitCount(waiter) - waiterHand;
        int moverGaps = Integer.bitCount(gaps(mover, occupied));
        int waiterGaps = Integer.bitCount(gaps(waiter, occupied));
        boolean forked = waiterGaps > 1 && reachesAnyPoint(waiter, waiterHand);
        return Score.MAN * men
                + MOVE * (room(mover, occupied) - room(waiter, occupied))
                + GAP * (moverGaps - waiterGaps)
                - (forked ? UNANSWERED_THREAT : 0);
    }

    /** The empty points on which one more man would complete a mill of these. */
    int gaps(int men, int occupied) {
        int gaps = 0;
        for (int mill : mills) {
            int missing = mill & ~men;
            gaps |= (missing & (missing - 1)) == 0 ? missing : 0;
        }
        return gaps & ~occupied;
    }

    private boolean reachesAnyPoint(int men, int hand) {
        return mechanics.allows(Action.PLACE, hand) || mechanics.flies(Integer.bitCount(men), hand);
    }

    /** Flights are left out, or a side would give up men to gain them. */
    private int room(int men, int occupied) {
        int moves = 0;
        for (int rest = men; rest != 0; rest &= rest - 1) {
            moves += Integer.bitCount(mechanics.targets(Integer.numberOfTrailingZeros(rest), occupied, false));
        }
        return moves;
    }
}
