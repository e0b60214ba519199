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
import dev.morris.rules.Side;
import dev.morris.store.TableFile;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;

/**
 * Tests values against their moves. Exact distances leave one solution to that test, so a table that passes it whole
 * is right, whoever solved it.
 */
final class TableCheck {
    private final Cells cells;
    private final Progress progress;
    private final List<Sector> sectors;
    private final long total;

    TableCheck(Cells cells, Progress progress) {
        this.cells = cells;
        this.progress = progress;
        this.sectors = cells.heldSectors();
        this.total = Sector.cells(sectors);
    }

    CheckReport all() {
        long bytes = verifyChecksums();
        progress.report(0, total);
        try (Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
            if (cells instanceof StoredCells stored && cells.index.isLarge()) {
                checkRows(stored.table, workers);
            } else {
                checkCells(workers);
            }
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
            // One cell from each of `count` equal stretches: no cell comes twice, and neighbours share blocks.
            long from = stretchStart(done, count);
            long cell = from + random.nextLong(stretchStart(done + 1, count) - from);
            while (cell >= passed + sectors.get(next).size()) {
                passed += sectors.get(next++).size();
            }
            checkCell(sectors.get(next), (int) (cell - passed), moves);
            progress.report(done + 1, count);
        }
        return new CheckReport(bytes, count);
    }

    private long stretchStart(long stretch, long count) {
        return stretch * (total / count) + Math.min(stretch, total % count);
    }

    private long verifyChecksums() {
        if (cells instanceof StoredCells stored) {
            stored.table.verify();
            return stored.table.bytes();
        }
        return 0;
    }

    /** Goes the way a probe goes, with the rules' own move generator and nothing of the solver's. */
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
        Ending ending = cells.index.mechanics().ending(mover, waiter, men.moverHand());
        int best = ending == Ending.NONE || ending.isLoss() ? PackedValue.NO_MOVE_SCORE : PackedValue.DRAW_SCORE;
        for (int i = cells.moves(sector, mover, waiter, moves) - 1; i >= 0; i--) {
            best = Math.max(
                    best,
                    PackedValue.score(cells.codeAfter(moves.get(i), mover, waiter, men.moverHand(), men.waiterHand())));
        }
        if (cells.code(sector, cell) != PackedValue.ofBestScore(best)) {
            throw contradiction(sector, cell);
        }
        return PackedValue.ofBestScore(best);
    }

    /** Probing each cell of a large table would decompress blocks without end, so whole sectors are brought in. */
    private void checkRows(TableFile table, Workers workers) {
        Schedule schedule = new Schedule(sectors, false);
        String work = "checking every value of " + cells.description();
        try (SectorArrays arrays = ResourceCheck.arrays(
                work,
                cells.index,
                schedule,
                new MemoryPlan(schedule, workers.count()),
                ResourceCheck.temporaryFolder(),
                note -> {})) {
            Retrograde retrograde = new Retrograde(cells.index, workers, arrays);
            SectorTransfer transfer = new SectorTransfer(workers, arrays);
            long done = 0;
            for (Schedule.Step step : schedule.steps()) {
                step.solved().forEach(sector -> transfer.readLosses(sector, table));
                // A sliding sector is tested against its partner's wins, so the first of a pair has to have those.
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
        if (!counted.equals(cells.outcomeCounts(sector))) {
            throw corrupt("its counts for " + sector + " are not those of its values");
        }
    }

    private TableException contradiction(Sector sector, int cell) {
        Material men = sector.material();
        int mover = sector.mover(cell);
        int waiter = sector.waiter(cell);
        if (cells.index.mechanics().hasWon(mover)) {
            return corrupt("cell " + cell + " for " + sector + " contradicts its moves");
        }
        Object position = men.moverHand() == men.waiterHand()
                ? cells.index.variant().position(mover, waiter, Side.WHITE, men.moverHand(), men.waiterHand())
                : cells.index.variant().position(waiter, mover, Side.BLACK, men.waiterHand(), men.moverHand());
        return corrupt("the value of \"" + position + "\" contradicts its moves");
    }

    private TableException corrupt(String cause) {
        return new TableException(Reason.CORRUPT, cells.description() + " is corrupt: " + cause + "");
    }
}
