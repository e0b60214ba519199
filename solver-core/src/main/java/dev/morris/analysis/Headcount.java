package dev.morris.analysis;

import dev.morris.rules.Side;

/**
 * What a position says apart from where the men stand. {@link Positions} can leave out all positions with a headcount
 * at once, which is much faster than filtering them.
 *
 * @param white White's men on the board
 * @param black Black's men on the board
 * @param turn the side to move
 * @param whiteHand the men that White has yet to place
 * @param blackHand the men that Black has yet to place
 */
public record Headcount(int white, int black, Side turn, int whiteHand, int blackHand) {
    /** {@return whether either side has a man to place} */
    public boolean hasMenInHand() {
        return whiteHand + blackHand > 0;
    }
}
