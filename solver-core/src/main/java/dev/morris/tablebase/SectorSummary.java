package dev.morris.tablebase;

import dev.morris.bitboard.Material;
import dev.morris.index.OutcomeCounts;
import java.util.Comparator;
import java.util.OptionalInt;

/**
 * The outcomes of one sector, for the side to move. Every arrangement of the men counts, whether or not a game can
 * reach it. Mirror images count separately. An arrangement counts once, whichever colour is to move.
 *
 * @param mover the men on the board of the side to move
 * @param waiter the men on the board of the other side
 * @param moverHand the men that the side to move has yet to place
 * @param waiterHand the men that the other side has yet to place
 * @param wins the arrangements that are won
 * @param draws the arrangements that are drawn
 * @param losses the arrangements that are lost
 * @param longestWin the plies of the longest win, or empty if there is no win
 * @param longestLoss the plies of the longest loss, or empty if there is no loss
 */
public record SectorSummary(
        int mover,
        int waiter,
        int moverHand,
        int waiterHand,
        long wins,
        long draws,
        long losses,
        OptionalInt longestWin,
        OptionalInt longestLoss) {

    static final Comparator<SectorSummary> ORDER = Comparator.<SectorSummary>comparingInt(
                    s -> s.moverHand + s.waiterHand)
            .thenComparingInt(s -> s.mover + s.waiter)
            .thenComparingInt(s -> s.waiter);

    static SectorSummary of(Material men, OutcomeCounts counts) {
        return new SectorSummary(
                men.mover(),
                men.waiter(),
                men.moverHand(),
                men.waiterHand(),
                counts.wins(),
                counts.draws(),
                counts.losses(),
                Value.ofCode(counts.longestWin()).plies(),
                Value.ofCode(counts.longestLoss()).plies());
    }
}
