package dev.morris.oracle;

import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;

/** A position for the naive rules: a character a point in reading order, X for the mover and O for the waiter. */
public record NaiveState(String points, int moverHand, int waiterHand) {
    public static NaiveState of(Position position) {
        String notation = position.toString();
        boolean white = position.turn() == Side.WHITE;
        String points = notation.substring(0, notation.indexOf(' '))
                .replace("/", "")
                .replace('W', white ? 'X' : 'O')
                .replace('B', white ? 'O' : 'X');
        return new NaiveState(
                points,
                position.inHand(position.turn()),
                position.inHand(position.turn().opponent()));
    }

    /** The real position; with empty hands, White is the mover. */
    public Position in(Variant variant) {
        return moverHand == waiterHand
                ? variant.position(bits('X'), bits('O'), Side.WHITE, moverHand, waiterHand)
                : variant.position(bits('O'), bits('X'), Side.BLACK, waiterHand, moverHand);
    }

    public int count(char side) {
        return Integer.bitCount(bits(side));
    }

    private int bits(char side) {
        int bits = 0;
        for (int point = 0; point < points.length(); point++) {
            bits |= points.charAt(point) == side ? 1 << point : 0;
        }
        return bits;
    }
}
