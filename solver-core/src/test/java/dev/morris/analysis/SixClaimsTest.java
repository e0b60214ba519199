package dev.morris.analysis;

import static dev.morris.oracle.Setups.notation;
import static dev.morris.rules.Variant.SIX;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.oracle.NaiveRules;
import dev.morris.oracle.NaiveState;
import dev.morris.oracle.Reference;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * Each verdict on the 16-point board. Lines are replayed with the naive rules. The counts over all reachable positions
 * come from a separate program with its own rules and solver and no symmetry, too slow to run here.
 */
class SixClaimsTest {
    private final NaiveRules rules = new NaiveRules(SIX);

    @Test
    void bothVariantsAreDraws() throws InterruptedException {
        assertEquals("D", new Reference(SIX).start());
        assertEquals("D", new Reference(Variant.SIX_FLYING).start());
        Verdict verdict = Claim.named("six-draw").verify();
        assertTrue(verdict.holds());
        assertTrue(verdict.counts().get("six.answers") > 0 && verdict.counts().get("six-flying.answers") > 0);
    }

    @Test
    void flyingSavesThreeMenFarMoreOften() throws InterruptedException {
        Verdict verdict = Claim.named("flying-escapes").verify();
        assertTrue(verdict.holds());
        assertEquals(
                Map.of(
                        "six.escapes", 241_232L,
                        "six.positions", 8_262_224L,
                        "six-flying.escapes", 6_980_064L,
                        "six-flying.positions", 8_273_408L),
                verdict.counts());
    }

    @Test
    void aGameIsWonByBlockingAsSoonAsPlacingEnds() throws InterruptedException {
        Verdict verdict = Claim.named("win-without-mill").verify();
        assertTrue(verdict.holds());
        NaiveState end = Lines.replayed(SIX, verdict);
        assertEquals(Map.of(), rules.moves(end));
        assertEquals(List.of(6, 6), List.of(end.count('X'), end.count('O')));
        assertEquals(12, Lines.of(verdict).moves().size());
    }

    @Test
    void cornersAndMidpointsAreComparedByBlacksLosingReplies() throws InterruptedException {
        Set<Long> corners = losingReplies("a5 e5 a1 e1 b4 d4 b2 d2");
        Set<Long> midpoints = losingReplies("c5 a3 e3 c1 c4 b3 d3 c2");
        Verdict verdict = Claim.named("six-corners").verify();
        assertEquals(Set.of(verdict.counts().get("fewestAfterCorner")), corners);
        assertEquals(Set.of(verdict.counts().get("mostAfterMidpoint")), midpoints);
        assertEquals(corners.iterator().next() > midpoints.iterator().next(), verdict.holds());
    }

    @Test
    void aCaptureParriesTheThirdCorner() throws InterruptedException {
        Verdict verdict = Claim.named("opposite-corners").verify();
        assertFalse(verdict.holds());
        assertEquals(
                Map.of("cases", 8928L, "counterexamples", 6768L, "counterexamplesWithoutCapture", 0L),
                verdict.counts());
        List<String> line = notation(Lines.of(verdict).moves());
        assertTrue(List.of("a5e1", "e1a5", "a1e5", "e5a1").contains(line.get(0) + line.get(2)), line::toString);
        assertTrue(line.get(4).matches("[ae][15]"), line::toString);
        assertTrue(rules.moves(Lines.replayed(SIX, verdict)).keySet().stream().noneMatch(move -> move.contains("x")));
    }

    @Test
    void fiveIsFreer() throws InterruptedException {
        Verdict verdict = Claim.named("five-is-freer").verify();
        assertTrue(verdict.holds());
        assertEquals(
                Map.of(
                        "five.moves", 17_686_448L,
                        "five.positions", 2_994_552L,
                        "six.moves", 9_852_280L,
                        "six.positions", 1_826_008L),
                verdict.counts());
    }

    private static Set<Long> losingReplies(String openings) {
        return List.of(openings.split(" ", -1)).stream()
                .map(SIX.start()::play)
                .map(SixClaimsTest::movesThatLose)
                .collect(Collectors.toSet());
    }

    private static long movesThatLose(Position position) {
        return position.moves().stream()
                .filter(move -> Tablebase.of(SIX).probe(position.play(move)).outcome() == Outcome.WIN)
                .count();
    }
}
