package dev.morris.proof;

import static dev.morris.rules.Variant.NINE;
import static dev.morris.rules.Variant.THREE;
import static dev.morris.rules.Variant.THREE_NO_CENTRE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.oracle.RandomRules;
import dev.morris.oracle.Setups;
import dev.morris.rules.Blocked;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every outcome can be proved under any rules, and no forgery of a proof holds. */
class CertificateTest {
    private static final List<Integer> MIRROR = List.of(2, 1, 0, 5, 4, 3, 8, 7, 6);

    /** A certificate taken apart, to be tampered with. */
    private static final class Forgery {
        Position start;
        Outcome outcome;
        final List<List<Integer>> symmetries;
        final Map<String, String> answers = new LinkedHashMap<>();

        Forgery(Position position) {
            Certificate genuine = prove(position);
            start = position;
            outcome = genuine.outcome();
            symmetries = new ArrayList<>(genuine.symmetries());
            genuine.forEachAnswer((faced, move) -> answers.put(faced.toString(), move));
        }

        Forgery under(Variant rules) {
            start = rules.position(start.toString());
            return this;
        }

        ProofCheck.Fails assertFails(String problem) {
            Certificate.Builder builder = Certificate.builder(start, outcome);
            symmetries.forEach(builder::symmetry);
            answers.forEach(builder::answer);
            ProofCheck.Fails fails = assertInstanceOf(
                    ProofCheck.Fails.class, ProofChecker.check(builder.build()), start.variant()::toRules);
            assertTrue(fails.problem().contains(problem), fails.problem());
            return fails;
        }
    }

    private static Certificate prove(Position position) {
        return Prover.prove(Tablebase.of(position.variant()), position);
    }

    private static Position after(Position start, List<Move> moves) {
        Position position = start;
        for (Move move : moves) {
            position = position.play(move);
        }
        return position;
    }

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void underRandomRulesOnlyTheTrueOutcomeHolds(int seed) {
        Random random = new Random(seed);
        Variant variant = Variant.parse(RandomRules.file(random, 6 + seed % 4));
        for (int plies : List.of(0, 3, 8, 30)) {
            Position position = Setups.afterRandomPlay(variant, plies, random);
            Value value = Tablebase.of(variant).probe(position);
            Certificate certificate = prove(position);
            ProofCheck.Holds holds =
                    assertInstanceOf(ProofCheck.Holds.class, ProofChecker.check(certificate), variant::toRules);
            assertEquals(value.outcome(), certificate.outcome());
            assertEquals(value.plies().orElse(0), holds.longestDefence().size());
            assertTrue(value.plies().isEmpty()
                    || after(position, holds.longestDefence()).isOver());
            assertEquals(certificate.answers(Side.WHITE) + certificate.answers(Side.BLACK), holds.answers());
            Forgery forgery = new Forgery(position);
            for (Outcome other : Outcome.values()) {
                if (other != value.outcome()) {
                    forgery.outcome = other;
                    forgery.assertFails("");
                }
            }
        }
    }

    /** The sizes are those of a prover that only prefers positions already covered. */
    @ParameterizedTest
    @CsvSource({"three, WIN, 25", "three-no-centre, DRAW, 188", "six-ghana, WIN, 18608", "six, DRAW, 242716"})
    void theStartIsProvedInFewAnswers(String name, Outcome outcome, int mostAnswers) {
        Certificate certificate = prove(Variant.named(name).start());
        assertEquals(outcome, certificate.outcome());
        int answers = assertInstanceOf(ProofCheck.Holds.class, ProofChecker.check(certificate))
                .answers();
        assertTrue(answers <= mostAnswers, answers + " answers");
    }

    @Test
    void everyMissingAnswerIsFoundAndItsBranchLeadsThere() {
        Forgery forgery = new Forgery(THREE_NO_CENTRE.start());
        for (String position : List.copyOf(forgery.answers.keySet())) {
            String answer = forgery.answers.remove(position);
            List<Move> branch =
                    forgery.assertFails("has no answer in " + position).branch();
            assertEquals(position, after(forgery.start, branch).canonical().toString());
            forgery.answers.put(position, answer);
        }
    }

    @Test
    void aDrawNeedsBothSidesStrategies() {
        for (Side side : Side.values()) {
            Forgery forgery = new Forgery(THREE_NO_CENTRE.start());
            forgery.answers
                    .keySet()
                    .removeIf(position -> THREE_NO_CENTRE.position(position).turn() == side);
            assertEquals(
                    side == Side.WHITE ? 0 : 1,
                    forgery.assertFails(side + " has no answer").branch().size());
        }
    }

    @Test
    void anIllegalMoveFailsEvenIfItWasLegalElsewhere() {
        Forgery forgery = new Forgery(THREE.start());
        forgery.answers.replaceAll((position, move) -> "b2");
        assertEquals(
                2, forgery.assertFails("b2 is illegal: b2 is occupied").branch().size());
    }

    @Test
    void aDrawClaimedAsAWinGoesRoundInACircle() {
        Forgery forgery = new Forgery(THREE_NO_CENTRE.start());
        forgery.outcome = Outcome.WIN;
        List<Move> branch = forgery.assertFails("comes round again").branch();
        Position end = after(forgery.start, branch).canonical();
        assertTrue(IntStream.range(0, branch.size())
                .anyMatch(ply ->
                        after(forgery.start, branch.subList(0, ply)).canonical().equals(end)));
    }

    @Test
    void aWinClaimedAsADrawOrALossFails() {
        Forgery forgery = new Forgery(THREE.start());
        for (Outcome wrong : List.of(Outcome.DRAW, Outcome.LOSS)) {
            forgery.outcome = wrong;
            forgery.assertFails("Black has no answer");
        }
    }

    @Test
    void aDrawnEndingIsNoWin() {
        Forgery forgery = new Forgery(Setups.sliding(Variant.SIX, "a5 c5 a3", "e5 c4 b3 a1"));
        assertEquals(Outcome.LOSS, forgery.outcome);
        forgery.under(Variant.SIX.toBuilder().blocked(Blocked.DRAWS).build()).assertFails("Black has only drawn");
    }

    @Test
    void aProofDoesNotCarryOverToOtherRules() {
        new Forgery(THREE.start()).under(THREE_NO_CENTRE).assertFails("White cannot play the answer");
        new Forgery(THREE.start())
                .under(Variant.ACHI.toBuilder().men(3).flying(true).build())
                .assertFails("White has");
    }

    @Test
    void aSoundProofCannotBorrowABuiltInName() {
        Variant impostor = THREE.toBuilder().name("three-no-centre").build();
        new Forgery(THREE.start()).under(impostor).assertFails("its rules are not those of three-no-centre");
        Certificate honest = prove(impostor.start());
        assertEquals("three-no-centre-custom", honest.start().variant().name());
        assertInstanceOf(ProofCheck.Holds.class, ProofChecker.check(honest));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            paths = a3 b2                     ; steps between neighbours
            mills = a3 b2 c2                  ; mills
            banned-openings = a1              ; banned points
            banned-placements = a1            ; banned points
            paths = a2 a3 b3\\njumps = yes    ; hops
            """)
    void aSymmetryMustKeepEveryRule(String rules, String broken) {
        Forgery forgery = new Forgery(Variant.parse("based-on = three-no-diagonals\n" + rules.replace("\\n", "\n"))
                .start());
        forgery.symmetries.add(0, MIRROR);
        forgery.assertFails("symmetry 1 does not map the " + broken + " onto themselves");
    }

    @Test
    void theSymmetriesMustBeAGroupOfPermutations() {
        Forgery forgery = new Forgery(THREE.start());
        forgery.symmetries.remove(0);
        forgery.assertFails("no group");
        for (List<Integer> images :
                List.of(List.of(0, 1), List.of(4, 4, 4, 4, 4, 4, 4, 4, 4), List.of(-1, 1, 2, 3, 4, 5, 6, 7, 99))) {
            forgery.symmetries.add(0, images);
            forgery.assertFails("symmetry 1 does not map the points");
        }
    }

    @Test
    void aLargeGameIsRefusedAtOnceAndItsEndingsAreProved() throws InterruptedException {
        try (Tablebase nine = Solver.of(NINE).withMaxMen(3).solve().tablebase()) {
            String refusal =
                    String.valueOf(assertThrows(InvalidInputException.class, () -> Prover.prove(nine, NINE.start()))
                            .getMessage());
            assertTrue(refusal.contains("too large to prove: more than 134,217,728 cells"), refusal);
            Position ending = Setups.sliding(NINE, "a7 d6 c3", "g1 d2 e5");
            assertFalse(Prover.isLarge(ending));
            assertInstanceOf(ProofCheck.Holds.class, ProofChecker.check(Prover.prove(nine, ending)));
        }
    }

    @Test
    void aBuilderKeepsToItsLimitsAndCannotChangeWhatItBuilt() {
        Certificate.Builder builder = Certificate.builder(THREE.start(), Outcome.WIN);
        IntStream.range(0, Certificate.MOST_ANSWERS).forEach(key -> builder.answer(key, "b2"));
        assertThrows(
                InvalidInputException.class, () -> builder.answer(THREE.start().toString(), "b2"));
        builder.build();
        assertThrows(
                IllegalStateException.class, () -> builder.answer(THREE.start().toString(), "b2"));
    }
}
