package dev.morris.tablebase;

import dev.morris.bitboard.Material;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.Options;
import dev.morris.index.Code;
import dev.morris.index.Sector;
import dev.morris.rules.Side;

/**
 * Probes unchecked bitboards without making a position. Having a sector already proves most of what makes a position
 * well-formed; anything doubtful goes the long way, which names the fault.
 */
final class RawProbe {
    private RawProbe() {}

    @SuppressWarnings("EnumOrdinal")
    static int code(Cells cells, int white, int black, Side turn, int whiteHand, int blackHand) {
        // Either side is as likely to move, so a mask swaps them where a branch would often be guessed wrong.
        int ifBlack = -turn.ordinal();
        int mover = white ^ ((white ^ black) & ifBlack);
        int waiter = mover ^ white ^ black;
        int moverHand = whiteHand ^ ((whiteHand ^ blackHand) & ifBlack);
        int waiterHand = moverHand ^ whiteHand ^ blackHand;
        Mechanics mechanics = cells.index.mechanics();
        int clashes = (white & black) | ((white | black) & ~mechanics.allPoints());
        int handsOutOfTurn = (blackHand - whiteHand + ifBlack) & (-(whiteHand | blackHand) >> 31);
        boolean handsFit = handsOutOfTurn == 0 || mechanics.options().moveWhilePlacing();
        if (clashes == 0 && handsFit && (whiteHand | blackHand) >>> 4 == 0 && !mechanics.hasWon(mover)) {
            Sector sector =
                    cells.index.sector(Integer.bitCount(mover), Integer.bitCount(waiter), moverHand, waiterHand);
            if (sector != null) {
                return cells.code(sector, mover, waiter);
            }
            int winners = Integer.bitCount(waiter) + waiterHand;
            boolean justLost = Integer.bitCount(mover) + moverHand == Material.FEWEST_MEN - 1
                    && ((moverHand - waiterHand) & ~1) == 0;
            Options options = mechanics.options();
            if (options.captures() && justLost && winners >= Material.FEWEST_MEN && winners <= options.men()) {
                return Code.LOST;
            }
        }
        return cells.code(cells.index.variant().position(white, black, turn, whiteHand, blackHand));
    }
}
