package dev.morris.play;

import static dev.morris.bitboard.PackedPosition.black;
import static dev.morris.bitboard.PackedPosition.blackHand;
import static dev.morris.bitboard.PackedPosition.white;
import static dev.morris.bitboard.PackedPosition.whiteHand;

import dev.morris.bitboard.PackedPosition;
import dev.morris.rules.Side;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;

/** A table, asked about {@link PackedPosition}s. */
record PackedTable(Tablebase table) {
    boolean holds(long position) {
        return table.holds(white(position), black(position), turn(position), whiteHand(position), blackHand(position));
    }

    Outcome outcome(long position) {
        return table.outcome(white(position), black(position), turn(position), whiteHand(position), blackHand(position))
                .orElseThrow();
    }

    Value value(long position) {
        return table.probe(white(position), black(position), turn(position), whiteHand(position), blackHand(position));
    }

    private static Side turn(long position) {
        return PackedPosition.blackMoves(position) ? Side.BLACK : Side.WHITE;
    }
}
