package dev.morris.tablebase;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.bitboard.Action;
import dev.morris.bitboard.Ending;
import dev.morris.bitboard.Material;
import dev.morris.bitboard.MoveList;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.retrograde.MemoryPlan;
import dev.morris.retrograde.Retrograde;
import dev.morris.retrograde.Schedule;
import dev.morris.retrograde.SectorArrays;
import dev.morris.retrograde.Workers;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.store.TableFile;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;

/**
 * Tests that each position's value is that of its best move. Only the true values pass this test everywhere: the
 * distance falls by one with each best move, so wrong values cannot confirm each other in a cycle.
 *
 * <p>{@link #checkCell} deliberately has its own code for finding the best move. If it shared that of {@link Ratings}
 * or of the solver, a fault in the shared code would pass the check. It is used for small tables and for samples.
 *
 * <p>It is too slow for the full check of a table that is large, or does not fit its cache. That check uses the solver's
 * one-ply search, though not its retrograde passes. So for such a table, only a sample is independent of the solver.
 */
final class TableCheck {
    private final ValueSource values;
    private final Progress progress;
    private final List<Sector> sectors;
    private final long total;

    TableCheck(ValueSource values, Progress progress) {
        this.values = values;
        this.progress = progress;
        this.sectors = values.heldSectors();
        this.total = Sector.cells(sectors);
    }

    CheckReport all() {
        long bytes = verifyChecksums();
        progress.report(0, total);
        try (Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
            boolean cacheIsShort = values instanceof BlockValues blocks && !blocks.allFit;
            if (values instanceof StoredValues stored && (values.index.isLarge() || cacheIsShort)) {
                checkWholeSectors(stored.table, workers);
            } else {
                checkCells(workers);
            }
        } catch (OutOfMemoryError e) {
            throw ResourceCheck.outOfHeap("checking " + values.description());
        }
        return new CheckReport(bytes, total);
    }

    CheckReport sample(long count) {
        if (count < 0) {
            throw new InvalidInputException("a sample has 0 or more values, not " + count);
        }
        if (count >= total) {
            return all();
        }
        long bytes = verifyChecksums();
        progress.report(0, count);
        SplittableRandom random = new SplittableRandom(count);
        MoveList moves = new MoveList();
        int next = 0;
        long passed = 0;
        for (long done = 0; done < count; done++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            // Take one random cell from each of `count` nearly equal ranges. No cell is taken twice, and the table is
            // read in order, so that decoded blocks are reused.
            long from = rangeStart(done, count);
            long cell = from + random.nextLong(rangeStart(done + 1, count) - from);
            while (cell >= passed + sectors.get(next).size()) {
                passed += sectors.get(next++).size();
            }
            checkCell(sectors.get(next), (int) (cell - passed), moves);
            progress.report(done + 1, count);
        }
        return new CheckReport(bytes, count);
    }

    private long rangeStart(long range, long count) {
        return range * (total / count) + Math.min(range, total % count);
    }

    private long verifyChecksums() {
        if (values instanceof StoredValues stored) {
            stored.table.verify();
            return stored.table.bytes();
        }
        return 0;
    }

    /** Checks every cell with {@link #checkCell}, which reads it as a probe does. */
    private void checkCells(Workers workers) {
        long done = 0;
        for (Sector sector : sectors) {
            byte[] codes = new byte[sector.size()];
            workers.forEach(sector.rows(), (worker, from, to) -> {
                MoveList moves = new MoveList();
                for (int cell = from * sector.columns(); cell < to * sector.columns(); cell++) {
                    codes[cell] = (byte) checkCell(sector, cell, moves);
                }
            });
            checkCounts(sector, OutcomeCounts.of(sector, codes, 0, sector.rows()));
            done += sector.size();
            progress.report(done, total);
        }
    }

    private int checkCell(Sector sector, int cell, MoveList moves) {
        Material men = sector.material();
        int mover = sector.mover(cell);
        int waiter = sector.waiter(cell);
        Ending ending = values.index.mechanics().ending(mover, waiter, men.moverHand());
        int best = ending == Ending.NONE || ending.isLoss() ? PackedValue.NO_MOVE_SCORE : PackedValue.DRAW_SCORE;
        for (int i = values.moves(sector, mover, waiter, moves) - 1; i >= 0; i--) {
            best = Math.max(
                    best,
                    PackedValue.score(
                            values.codeAfter(moves.get(i), mover, waiter, men.moverHand(), men.waiterHand())));
        }
        if (values.code(sector, cell) != PackedValue.ofBestScore(best)) {
            throw contradiction(sector, cell);
        }
        return PackedValue.ofBestScore(best);
    }

    /** Checks a table by loading whole sectors. Probing cell by cell would decode each block many times. */
    private void checkWholeSectors(TableFile table, Workers workers) {
        Schedule schedule = new Schedule(sectors, false);
        String work = "checking every value of " + values.description();
        try (SectorArrays arrays = ResourceCheck.arrays(
                work,
                values.index,
                schedule,
                new MemoryPlan(schedule, workers.count()),
                ResourceCheck.temporaryFolder(),
                List.of(),
                note -> {})) {
            Retrograde retrograde = new Retrograde(values.index, workers, arrays);
            SectorTransfer transfer = new SectorTransfer(workers, arrays);
            long done = 0;
            for (Schedule.Step step : schedule.steps()) {
                step.solved().forEach(sector -> transfer.readLosses(sector, table));
                // The two sliding sectors of a step lead into each other. So the second needs its wins filled in before
                // the first is tested.
                Sector last = step.solved().get(step.solved().size() - 1);
                if (last.allows(Action.MOVE)) {
                    retrograde.fillWins(last);
                }
                for (Sector sector : step.solved()) {
                    int cell = retrograde.findContradiction(sector);
                    if (cell >= 0) {
                        throw contradiction(sector, cell);
                    }
                    checkCounts(sector, retrograde.outcomeCounts(sector));
                    done += sector.size();
                    progress.report(done, total);
                }
                arrays.finishStep();
            }
        }
    }

    private void checkCounts(Sector sector, OutcomeCounts counted) {
        if (!counted.equals(values.outcomeCounts(sector))) {
            throw corrupt("its counts for " + sector + " are not those of its values");
        }
    }

    private TableException contradiction(Sector sector, int cell) {
        Material men = sector.material();
        int mover = sector.mover(cell);
        int waiter = sector.waiter(cell);
        if (values.index.mechanics().hasWon(mover)) {
            return corrupt("cell " + cell + " for " + sector + " contradicts its moves");
        }
        Position position = men.moverHand() == men.waiterHand()
                ? values.index.variant().position(mover, waiter, Side.WHITE, men.moverHand(), men.waiterHand())
                : values.index.variant().position(waiter, mover, Side.BLACK, men.waiterHand(), men.moverHand());
        return corrupt("the value of \"" + position + "\" contradicts its moves");
    }

    private TableException corrupt(String cause) {
        return new TableException(Reason.CORRUPT, values.description() + " is corrupt: " + cause);
    }
}
