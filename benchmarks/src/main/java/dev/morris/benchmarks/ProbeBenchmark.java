package dev.morris.benchmarks;

import static dev.morris.rules.Side.BLACK;
import static dev.morris.rules.Side.WHITE;

import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** What an embedder gets from the bundled table of {@code six} once it is warm, in answers a second. */
@Warmup(iterations = 3, time = 1)
@OperationsPerInvocation(Sample.SIZE)
public class ProbeBenchmark extends QuickRun {
    private static final Side[] SIDES = {WHITE, BLACK};

    @Param
    Sample sample;

    private final Tablebase six = Tablebase.of(Variant.SIX);
    private Position[] positions;

    // An engine has its position at hand. Packed like this, the sample does not push the table out of the cache.
    private final int[] men = new int[Sample.SIZE];
    private final char[] turnAndHands = new char[Sample.SIZE];

    @Setup
    public void drawPositions() {
        positions = sample.positions();
        for (int i = 0; i < men.length; i++) {
            Position p = positions[i];
            men[i] = p.men(WHITE) << 16 | p.men(BLACK);
            turnAndHands[i] = (char) ((p.turn() == WHITE ? 0 : 1 << 6) | p.inHand(WHITE) << 3 | p.inHand(BLACK));
        }
    }

    @Benchmark
    public void probeBitboards(Blackhole sink) {
        for (int i = 0; i < men.length; i++) {
            int state = turnAndHands[i];
            sink.consume(six.probe(men[i] >>> 16, men[i] & 0xFFFF, SIDES[state >> 6], state >> 3 & 7, state & 7));
        }
    }

    @Benchmark
    public void bestMove(Blackhole sink) {
        for (Position position : positions) {
            sink.consume(six.bestMove(position));
        }
    }
}
