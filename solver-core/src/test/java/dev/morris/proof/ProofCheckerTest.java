package dev.morris.proof;

import static dev.morris.oracle.Setups.notation;
import static dev.morris.oracle.Setups.played;
import static dev.morris.oracle.Setups.sliding;
import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The checker accepts the real proof, and names the branch where each kind of forgery fails. */
class ProofCheckerTest {
    private final Tablebase three = Tablebase.of(THREE);
    private final Proof proof = Prover.centreWin(three);
    private final Map<String, String> forged = new HashMap<>(proof.strategy());

    @Test
    void theExtractedProofHoldsAndItsLongestDefenceIsPerfectPlay() {
        ProofCheck.Holds holds = assertInstanceOf(ProofCheck.Holds.class, ProofChecker.centreWin(proof));
        assertEquals(9, holds.longestDefence().size());
        assertEquals("b2", holds.longestDefence().get(0).toString());
        assertTrue(after(holds.longestDefence()).isOver());
    }

    @Test
    void theSizeCountsEachPositionOnce() {
        Set<Position> defences = new HashSet<>();
        proof.strategy()
                .forEach((position, move) ->
                        defences.add(THREE.position(position).play(move)));
        ProofCheck.Holds holds = (ProofCheck.Holds) ProofChecker.centreWin(proof);
        assertEquals(proof.strategy().size(), holds.answers());
        assertEquals(
                defences.stream().mapToInt(defence -> defence.moves().size()).sum(), holds.replies());
        assertEquals(defences.stream().filter(Position::isOver).count(), holds.endings());
    }

    @Test
    void everyMissingReplyIsFoundAndNamed() {
        for (String position : proof.strategy().keySet().stream().skip(1).toList()) {
            String answer = forged.remove(position);
            ProofCheck.Fails fails = failure();
            assertEquals("White has no answer in " + position, fails.problem());
            assertEquals(position, after(fails.branch()).toString());
            forged.put(position, answer);
        }
    }

    @Test
    void anIllegalMoveIsNamed() {
        forged.put(".../.W./B.. w 2 2", "a1");
        assertEquals(List.of("b2", "a1"), notation(failure().branch()));
        assertEquals(
                "White cannot play the answer given in .../.W./B.. w 2 2: a1 is illegal: a1 is occupied",
                failure().problem());
    }

    @Test
    void aMalformedMoveReachesNoTerminal() {
        forged.put(".../.W./B.. w 2 2", "\u001b[2J");
        assertTrue(
                failure().problem().contains("malformed move \"\\u001b[2J\""),
                failure().problem());
    }

    /** With perfect play after a drawing move, every reply has its answer and White never loses, but cannot win. */
    @Test
    void aCycleIsNamed() {
        throwAwayTheWin();
        ProofCheck.Fails fails = failure();
        List<Move> branch = fails.branch();
        assertEquals(
                "the position " + after(branch) + " comes round again, so the game need never end", fails.problem());
        assertEquals(2, played(THREE, String.join(" ", notation(branch))).occurrences(after(branch)));
    }

    @Test
    void aBranchThatBlackWinsIsNamed() {
        Position threatened = THREE.position("BB./WW./... w 1 1");
        Map<String, String> strategy = Map.of(threatened.toString(), "a1");
        ProofCheck fails = asWin(new Proof(threatened, strategy));
        List<Move> branch = List.of(threatened.move("a1"), threatened.play("a1").move("c3"));
        assertEquals(new ProofCheck.Fails(branch, "White has lost in BBB/WW./W.. w 0 0"), fails);
    }

    @Test
    void aWinPastTheMoveLimitIsNoWin() {
        List<Move> longest = assertInstanceOf(ProofCheck.Holds.class, ProofChecker.within(9, asWin(proof)))
                .longestDefence();
        assertEquals(
                new ProofCheck.Fails(longest, "the win takes more than the 8 plies that a game may last"),
                ProofChecker.within(8, asWin(proof)));
    }

    /** Black has one man that can move, between two points, while White's seven wander without ever repeating. */
    @Test
    void aBranchOfAnyLengthOverflowsNoStack() {
        Variant rings = Variant.parse("men = 7\npaths = a1 b1, a2 b2 c2 d2 e2 f2, a3 b3 c3 d3 e3 f3, a4 b4 c4 d4 e4 f4,"
                + " a2 a3 a4, c2 c3 c4, f2 f3 f4\nmills = h1 h2 h3 h4");
        Position start = sliding(rings, "a2 b2 c2 d2 e2 f2 a3", "a1 h1 h2");
        Map<String, String> strategy = new HashMap<>();
        Set<Position> seen = new HashSet<>(Set.of(start));
        Deque<Position> walk = new ArrayDeque<>(List.of(start));
        while (walk.size() <= 10_000) {
            Position here = walk.getLast();
            Optional<Move> onward = here.moves().stream()
                    .filter(move -> seen.add(onlyReply(here.play(move))))
                    .findFirst();
            if (onward.isEmpty()) {
                walk.removeLast();
            } else {
                strategy.put(here.toString(), onward.get().toString());
                walk.addLast(onlyReply(here.play(onward.get())));
            }
        }
        ProofCheck check = asWin(new Proof(start, strategy));
        assertEquals(
                20_000, assertInstanceOf(ProofCheck.Fails.class, check).branch().size());
    }

    private static Position onlyReply(Position position) {
        return position.play(position.moves().get(0));
    }

    @Test
    void aSoundProofOfSomethingElseIsNoProofOfCentreWin() {
        Position achi = Variant.ACHI.start();
        Position later = THREE.position(".../.W./B.. w 2 2");
        Position blackWins = THREE.position(".../.../.W. b 2 3");
        for (Position start : List.of(achi, later, blackWins)) {
            Proof other = new Proof(start, strategy(start));
            assertInstanceOf(ProofCheck.Holds.class, asWin(other));
            String reason = "it is about " + start + " in " + start.variant() + ", not the start of three";
            assertEquals(new ProofCheck.Fails(List.of(), reason), ProofChecker.centreWin(other));
        }
    }

    @Test
    void anotherOpeningOrNoneIsRefused() {
        forged.put(THREE.start().toString(), "a1");
        assertEquals(new ProofCheck.Fails(List.of(), "it does not put White's first man on b2"), failure());
        forged.clear();
        assertEquals("it does not put White's first man on b2", failure().problem());
    }

    @Test
    void answersThatNeverAriseAreIgnored() {
        forged.put("no position", "no move");
        assertEquals(ProofChecker.centreWin(proof), ProofChecker.centreWin(new Proof(THREE.start(), forged)));
    }

    @Test
    void aProofKeepsItsOwnCopy() {
        Proof copy = new Proof(THREE.start(), forged);
        forged.clear();
        assertNotEquals(forged, copy.strategy());
        assertThrows(UnsupportedOperationException.class, () -> copy.strategy().clear());
    }

    private void throwAwayTheWin() {
        Position position = THREE.position(".../.W./B.. w 2 2");
        RatedMove move = three.moves(position).stream()
                .filter(rated -> rated.value().outcome() == Outcome.DRAW)
                .findFirst()
                .orElseThrow();
        forged.putAll(strategy(move.position()));
        forged.put(position.toString(), move.move().toString());
    }

    private static Map<String, String> strategy(Position start) {
        Map<String, String> strategy = new HashMap<>();
        Prover.prove(Tablebase.of(start.variant()), start, List.of())
                .forEachAnswer((position, move) -> strategy.put(position.toString(), move));
        return strategy;
    }

    private static ProofCheck asWin(Proof proof) {
        Certificate.Builder certificate = Certificate.builder(proof.start(), Outcome.WIN);
        proof.strategy().forEach(certificate::answer);
        return ProofChecker.check(certificate.build());
    }

    private ProofCheck.Fails failure() {
        return assertInstanceOf(ProofCheck.Fails.class, ProofChecker.centreWin(new Proof(THREE.start(), forged)));
    }

    private static Position after(List<Move> moves) {
        return played(THREE, String.join(" ", notation(moves))).position();
    }
}
