package dev.morris.rules;

import dev.morris.InvalidInputException;
import java.util.ArrayList;
import java.util.List;

/** Refuses a FEN or Malom line in which a capture is due. That is no position, but it is a {@link PartialMove}. */
final class CaptureDue extends InvalidInputException {
    private static final long serialVersionUID = 1L;

    /** The position if the mill took nothing. */
    private final transient Position now;

    private final int due;

    CaptureDue(Position now, int due) {
        super("a capture is due in this position, and Morris makes it part of the move"
                + " that closed the mill: give the position before that move, or after the capture");
        this.now = now;
        this.due = due;
    }

    /**
     * The notation does not say which move closed the mill. So this tries each last move until the rules accept one: a
     * man in a mill came from the hand or from an empty point, and a double mill may have taken its first man from an
     * empty point already. Any such move will do, as all lead to the same positions.
     */
    PartialMove moveSoFar() {
        int men = PositionCheck.possible(now).waiter();
        int empty = now.variant().board().allPoints() & ~men & ~now.mover();
        for (int taken : noneOrEach(empty)) {
            for (int to : noneOrEach(now.variant().board().milled(men))) {
                for (int origin : noneOrEach(empty & ~taken)) {
                    try {
                        PartialMove begun = PartialMove.in(before((men ^ to) | origin, taken, origin == 0));
                        for (int step : List.of(origin, to, taken)) {
                            begun = step == 0 ? begun : begun.step(Integer.numberOfTrailingZeros(step));
                        }
                        if (to != 0 && begun.capturesDue() == due) {
                            return begun;
                        }
                    } catch (InvalidInputException impossible) {
                        // The rules refuse this guess at the last move.
                    }
                }
            }
        }
        throw new InvalidInputException("the FEN has " + due + " to take, but no move of " + now.variant()
                + " can just have closed a mill that takes so many");
    }

    /** The empty bitboard, and then one for each of the points. */
    private static List<Integer> noneOrEach(int points) {
        List<Integer> bitboards = new ArrayList<>(List.of(0));
        for (int rest = points; rest != 0; rest &= rest - 1) {
            bitboards.add(Integer.lowestOneBit(rest));
        }
        return bitboards;
    }

    private Position before(int moverMen, int taken, boolean placed) {
        Side mover = now.turn().opponent();
        int waiterMen = now.mover() | taken;
        int moverHand = now.inHand(mover) + (placed ? 1 : 0);
        int waiterHand = now.inHand(now.turn());
        return mover == Side.WHITE
                ? now.variant().position(moverMen, waiterMen, mover, moverHand, waiterHand)
                : now.variant().position(waiterMen, moverMen, mover, waiterHand, moverHand);
    }
}
