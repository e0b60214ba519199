package dev.morris.tablebase;

import dev.morris.bitboard.Material;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.Options;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * Finds the sector and cell of a caller's bitboards without creating a position.
 *
 * <p>The bitboards are accepted if they pass a few bit tests and their sector exists. Otherwise the position is created
 * after all, because its full check throws an error that names the cause.
 */
final class RawProbe {
    private RawProbe() {}

    /** The position's sector, or null if the mover has lost by having too few men. */
    static @Nullable Sector sector(Index index, int white, int black, Side turn, int whiteHand, int blackHand) {
        int mover = ofMover(white, black, turn);
        int movers = Integer.bitCount(mover);
        int waiters = Integer.bitCount(mover ^ white ^ black);
        int moverHand = ofMover(whiteHand, blackHand, turn);
        int waiterHand = moverHand ^ whiteHand ^ blackHand;
        Mechanics mechanics = index.mechanics();
        Options options = mechanics.options();
        int clashes = (white & black) | ((white | black) & ~mechanics.allPoints());
        // Black's hand equals White's, or has one man more if Black is to move. Empty hands go with either side.
        int handsOutOfTurn = (blackHand - whiteHand - ofMover(0, 1, turn)) & (-(whiteHand | blackHand) >> 31);
        boolean handsFit = (handsOutOfTurn == 0 || options.moveWhilePlacing()) && (whiteHand | blackHand) >>> 4 == 0;
        if (clashes == 0 && handsFit && !mechanics.hasWon(mover)) {
            Sector sector = index.sector(movers, waiters, moverHand, waiterHand);
            if (sector != null) {
                return sector;
            }
            int lacking = Material.FEWEST_MEN - movers - moverHand;
            int winners = waiters + waiterHand;
            boolean justLost = options.captures() && lacking > 0 && lacking <= options.takenByDoubleMill();
            if (justLost && winners >= Material.FEWEST_MEN && winners <= options.men()) {
                return null;
            }
        }
        // Throws if the position is impossible.
        index.variant().position(white, black, turn, whiteHand, blackHand);
        return index.sector(movers, waiters, moverHand, waiterHand);
    }

    static int cell(Sector sector, int white, int black, Side turn) {
        int mover = ofMover(white, black, turn);
        return sector.cell(mover, mover ^ white ^ black);
    }

    /**
     * Returns {@code white} if White is to move, and otherwise {@code black}. It uses a mask because a branch on the
     * turn would be mispredicted half the time.
     */
    @SuppressWarnings("EnumOrdinal")
    private static int ofMover(int white, int black, Side turn) {
        return white ^ ((white ^ black) & -turn.ordinal());
    }
}
