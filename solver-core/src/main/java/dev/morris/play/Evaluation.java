package dev.morris.play;

import dev.morris.bitboard.Action;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.PackedPosition;

/**
 * The search's static evaluation: the mover's lead in hundredths of a man, from material, mobility and threats. A
 * <em>threat</em> is an empty point on which one more man would complete a mill. It knows no board in particular.
 */
final class Evaluation {
    private static final int MOVE = 10;
    private static final int THREAT = 8;

    /** For a waiter that can reach two threats, of which the mover can block only one. */
    private static final int FORK = 50;

    private final Mechanics mechanics;
    private final int[] mills;

    Evaluation(Mechanics mechanics) {
        this.mechanics = mechanics;
        this.mills = mechanics.graph().mills();
    }

    int lead(long position) {
        int mover = PackedPosition.mover(position);
        int waiter = PackedPosition.waiter(position);
        int moverHand = PackedPosition.moverHand(position);
        int waiterHand = PackedPosition.waiterHand(position);
        int occupied = mover | waiter;
        int men = Integer.bitCount(mover) + moverHand - Integer.bitCount(waiter) - waiterHand;
        int moverThreats = Integer.bitCount(threats(mover, occupied));
        int waiterThreats = Integer.bitCount(threats(waiter, occupied));
        boolean forked = waiterThreats > 1 && reachesAnyPoint(waiter, waiterHand);
        return Score.MAN * men
                + MOVE * (mobility(mover, occupied) - mobility(waiter, occupied))
                + THREAT * (moverThreats - waiterThreats)
                - (forked ? FORK : 0);
    }

    /** The bitboard of the threats of these men. */
    int threats(int men, int occupied) {
        int threats = 0;
        for (int mill : mills) {
            int missing = mill & ~men;
            threats |= (missing & (missing - 1)) == 0 ? missing : 0;
        }
        return threats & ~occupied;
    }

    private boolean reachesAnyPoint(int men, int hand) {
        return mechanics.allows(Action.PLACE, hand) || mechanics.flies(Integer.bitCount(men), hand);
    }

    /** Flights are left out, or a side would give up men to gain them. */
    private int mobility(int men, int occupied) {
        int moves = 0;
        for (int rest = men; rest != 0; rest &= rest - 1) {
            moves += Integer.bitCount(mechanics.targets(Integer.numberOfTrailingZeros(rest), occupied, false));
        }
        return moves;
    }
}
