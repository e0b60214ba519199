package dev.morris.benchmarks;

import dev.morris.bitboard.MoveList;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.index.Subsets;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.util.Objects;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** The steps that everything else is made of, in positions of {@code six} a second. */
@OperationsPerInvocation(Sample.SIZE)
public class KernelBenchmark extends QuickRun {
    private record Bitboards(int mover, int waiter, Sector sector) {}

    private final Index index = Index.of(Variant.SIX);
    private final MoveList moves = new MoveList();
    private final Bitboards[] boards = new Bitboards[Sample.SIZE];
    private Position[] positions;

    @Setup
    public void drawPositions() {
        positions = Sample.RANDOM.positions();
        for (int i = 0; i < boards.length; i++) {
            Position position = positions[i];
            int mover = position.men(position.turn());
            int waiter = position.men(position.turn().opponent());
            Sector sector = index.sector(
                    Integer.bitCount(mover),
                    Integer.bitCount(waiter),
                    position.inHand(position.turn()),
                    position.inHand(position.turn().opponent()));
            boards[i] = new Bitboards(mover, waiter, Objects.requireNonNull(sector));
        }
    }

    @Benchmark
    public void generateMoves(Blackhole sink) {
        for (Bitboards board : boards) {
            int hand = board.sector.material().moverHand();
            sink.consume(index.mechanics().moves(board.mover, board.waiter, hand, moves));
        }
    }

    /** The API's canonical form, which tries every symmetry. */
    @Benchmark
    public void canonicalPosition(Blackhole sink) {
        for (Position position : positions) {
            sink.consume(position.canonical());
        }
    }

    /** The solver's canonical form, which looks its symmetry up, and the rank of the result. */
    @Benchmark
    public void canonicalCell(Blackhole sink) {
        for (Bitboards board : boards) {
            sink.consume(board.sector.cell(board.mover, board.waiter));
        }
    }

    @Benchmark
    public void rank(Blackhole sink) {
        for (Bitboards board : boards) {
            sink.consume(Subsets.rank(board.mover, Integer.bitCount(board.mover)));
        }
    }
}
