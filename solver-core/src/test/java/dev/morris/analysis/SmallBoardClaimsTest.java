package dev.morris.analysis;

import static dev.morris.oracle.Refusals.assertRefused;
import static dev.morris.rules.Variant.THREE;
import static dev.morris.rules.Variant.THREE_NO_CENTRE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.morris.oracle.NaiveRules;
import dev.morris.oracle.NaiveSolver;
import dev.morris.oracle.NaiveState;
import dev.morris.oracle.Reference;
import dev.morris.proof.ProofCheck;
import dev.morris.proof.ProofChecker;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each verdict on the small board, worked out again with the naive rules and solver. */
class SmallBoardClaimsTest {
    private final NaiveRules rules = new NaiveRules(THREE);
    private final NaiveSolver three = new NaiveSolver(rules, List.of(rules.start()));
    private final Map<String, NaiveState> bannedOpenings = new NaiveRules(THREE_NO_CENTRE).moves(rules.start());

    @Test
    void claimsAreFoundByForgivingNames() {
        assertEquals(13, Claim.all().stream().map(Claim::id).distinct().count());
        assertSame(Claim.all().get(0), Claim.named("Center Win"));
        assertRefused("unknown claim \"must-blok\": did you mean must-block?", () -> Claim.named("must-blok"));
    }

    @Test
    void centreWinIsProvedWithoutATable() throws InterruptedException {
        Verdict verdict = Claim.named("centre-win").verify(variant -> fail("asked for the table of " + variant));
        assertEquals("L8", three.value(rules.moves(rules.start()).get("b2")));
        assertTrue(verdict.holds());
        assertEquals(9, verdict.counts().get("plies"));
        assertInstanceOf(
                ProofCheck.Holds.class, ProofChecker.centreWin(verdict.proof().orElseThrow()));
    }

    @Test
    void underTheBanCornersDrawAndEdgesLose() throws InterruptedException {
        bannedOpenings.forEach(
                (move, after) -> assertEquals(move.matches("[ac][13]") ? "D" : "W7", three.value(after)));
        assertTrue(Claim.named("centre-ban-draws").verify().holds());
        assertTrue(Claim.named("corner-openings").verify().holds());
    }

    @Test
    void theCentreKeepsBlacksValueAfterEveryOpening() throws InterruptedException {
        for (NaiveState after : bannedOpenings.values()) {
            int centre = three.plies(rules.moves(after).get("b2"));
            assertEquals(three.plies(after), centre == NaiveSolver.DRAW ? centre : centre + 1);
        }
        assertTrue(Claim.named("centre-reply").verify().holds());
    }

    @Test
    void mustBlockFailsOnceTheEnemyHasToSlide() throws InterruptedException {
        List<NaiveState> cases = three.states().stream()
                .filter(state -> !threats(state).isEmpty())
                .filter(state -> !List.of("L0", "W1").contains(three.value(state)))
                .toList();
        List<NaiveState> exceptions =
                cases.stream().filter(this::escapesWithoutBlocking).toList();
        Verdict verdict = Claim.named("must-block").verify();
        assertFalse(verdict.holds());
        assertEquals(
                Map.of(
                        "cases", positions(cases),
                        "counterexamples", positions(exceptions),
                        "counterexamplesWithEnemyManInHand", 0L),
                verdict.counts());
        assertTrue(exceptions.stream().allMatch(state -> state.waiterHand() == 0));
        assertTrue(exceptions.contains(Lines.replayed(THREE, verdict)));
    }

    @Test
    void nobodyIsEverBlockedInThree() throws InterruptedException {
        assertTrue(three.states().stream()
                .allMatch(state ->
                        rules.hasMill(state, 'O') || !rules.moves(state).isEmpty()));
        Verdict verdict = Claim.named("blocked-loss").verify();
        assertFalse(verdict.holds());
        assertEquals(Map.of("sliding", 5390L - 2350, "blocked", 0L), verdict.counts());
    }

    @Test
    void theMoveLimitIsFarAboveEveryForcedWin() throws InterruptedException {
        Verdict verdict = Claim.named("move-limit").verify();
        assertTrue(verdict.holds());
        assertEquals(5, verdict.counts().size());
        for (Variant variant : verdict.claim().variants()) {
            assertEquals(9, variant.board().size());
            assertEquals(
                    new Reference(variant).counts("byPlies").size() - 1,
                    verdict.counts().get(variant + ".longest"));
        }
    }

    private List<String> threats(NaiveState state) {
        List<String> points = new ArrayList<>();
        for (int[] line : rules.mills()) {
            StringBuilder men = new StringBuilder();
            for (int point : line) {
                men.append(state.points().charAt(point));
            }
            if (List.of(".OO", "O.O", "OO.").contains(men.toString())) {
                points.add(rules.names().get(line[men.indexOf(".")]));
            }
        }
        return points;
    }

    private boolean escapesWithoutBlocking(NaiveState state) {
        return rules.moves(state).entrySet().stream()
                .filter(move -> threats(state).stream().noneMatch(move.getKey()::endsWith))
                .anyMatch(move -> !three.value(move.getValue()).startsWith("W"));
    }

    /** Naive states have no colour. In three, each unfinished one with empty hands arises with either side to move. */
    private static long positions(List<NaiveState> states) {
        return states.stream()
                .mapToLong(state -> state.moverHand() == 0 ? 2 : 1)
                .sum();
    }
}
