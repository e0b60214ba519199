package dev.morris.benchmarks;

import static dev.morris.rules.Side.BLACK;
import static dev.morris.rules.Side.WHITE;

import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** What an embedder gets from the bundled table of {@code six} once it is warm, in answers a second. */
@OperationsPerInvocation(Sample.SIZE)
public class ProbeBenchmark extends QuickRun {
    @Param
    Sample sample;

    private final Tablebase six = Tablebase.of(Variant.SIX);
    private Position[] positions;

    @Setup
    public void drawPositions() {
        positions = sample.positions();
    }

    @Benchmark
    public void probeBitboards(Blackhole sink) {
        for (Position p : positions) {
            sink.consume(six.probe(p.men(WHITE), p.men(BLACK), p.turn(), p.inHand(WHITE), p.inHand(BLACK)));
        }
    }

    @Benchmark
    public void bestMove(Blackhole sink) {
        for (Position position : positions) {
            sink.consume(six.bestMove(position));
        }
    }
}
