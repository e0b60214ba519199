package dev.morris.record;

import dev.morris.rules.Side;
import dev.morris.tablebase.RatedMove;

/**
 * One move of a reviewed game, beside the best one. Both values are for the side that moved, in plies from before the
 * move.
 *
 * @param ply the move's place in the record, from 1
 * @param number the move's number as it is printed: Black's move shares it with White's before it
 * @param side who moved
 * @param played the move in the record
 * @param best the best move, which is the one played if no other is better
 */
public record ReviewedMove(int ply, int number, Side side, RatedMove played, RatedMove best) {
    /** {@return whether the move made the outcome worse} */
    public boolean isMistake() {
        return played.value().outcome() != best.value().outcome();
    }

    /** {@return whether the move kept the outcome, but wins later or loses sooner than the best} */
    public boolean isSlow() {
        return !isMistake() && !played.value().equals(best.value());
    }

    /** {@return the mark that annotators put after the move: "?" for a mistake, "?!" for a slow move, or nothing} */
    public String mark() {
        return isMistake() ? "?" : isSlow() ? "?!" : "";
    }

    /** {@return the move with its number: "3. b2" or, for Black, "3... b2"} */
    public String label() {
        return Numbering.prefix(number, side) + " " + played.move();
    }
}
