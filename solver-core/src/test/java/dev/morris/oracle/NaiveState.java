package dev.morris.oracle;

import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;

/** A position for the naive rules: a character a point in reading order, X for the mover and O for the waiter. */
public record NaiveState(String points, int moverHand, int waiterHand) {
    public static NaiveState of(Position position) {
        return parse(position.toString());
    }

    /** Reads a position in the product's notation. */
    public static NaiveState parse(String notation) {
        String[] fields = notation.split(" ", -1);
        boolean white = fields[1].equals("w");
        String points =
                fields[0].replace("/", "").replace('W', white ? 'X' : 'O').replace('B', white ? 'O' : 'X');
        return new NaiveState(points, Integer.parseInt(fields[white ? 2 : 3]), Integer.parseInt(fields[white ? 3 : 2]));
    }

    /** The real position, as placing in turn gives it; with equal hands, White is the mover. */
    public Position in(Variant variant) {
        return in(variant, moverHand == waiterHand ? Side.WHITE : Side.BLACK);
    }

    public Position in(Variant variant, Side mover) {
        return mover == Side.WHITE
                ? variant.position(bits('X'), bits('O'), mover, moverHand, waiterHand)
                : variant.position(bits('O'), bits('X'), mover, waiterHand, moverHand);
    }

    public int count(char side) {
        return Integer.bitCount(bits(side));
    }

    public int bits(char side) {
        int bits = 0;
        for (int point = 0; point < points.length(); point++) {
            bits |= points.charAt(point) == side ? 1 << point : 0;
        }
        return bits;
    }
}
