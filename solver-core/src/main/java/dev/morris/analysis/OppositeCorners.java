package dev.morris.analysis;

import static dev.morris.rules.Variant.SIX;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import java.util.List;
import java.util.stream.Stream;

/** The claim that three corners of a square make a double threat that cannot be parried. */
final class OppositeCorners {
    static final Claim CLAIM = new Claim(
            "opposite-corners",
            "In six, a side that holds opposite corners of an otherwise empty square, and places a third corner with a"
                    + " man still in hand, can always close a mill on its next turn.",
            "Take every reachable position of six in which the mover holds two opposite corners of an otherwise empty"
                    + " square and has at least two men in hand. After either third corner and any reply, it must have"
                    + " a move that closes a mill.",
            List.of(SIX),
            OppositeCorners::test);

    private static final int OUTER = points("a5", "c5", "e5", "a3", "e3", "a1", "c1", "e1");
    private static final int INNER = points("b4", "c4", "d4", "b3", "d3", "b2", "c2", "d2");

    /** A square, two opposite corners of it and the other two, as bitboards. */
    private record Diagonal(int square, int ends, int otherCorners) {}

    private static final List<Diagonal> DIAGONALS = List.of(
            new Diagonal(OUTER, points("a5", "e1"), points("e5", "a1")),
            new Diagonal(OUTER, points("e5", "a1"), points("a5", "e1")),
            new Diagonal(INNER, points("b4", "d2"), points("d4", "b2")),
            new Diagonal(INNER, points("d4", "b2"), points("b4", "d2")));

    private OppositeCorners() {}

    private static int points(String... names) {
        return Stream.of(names)
                .mapToInt(name -> 1 << SIX.board().point(name).orElseThrow())
                .sum();
    }

    private static boolean test(EvidenceBuilder evidence) {
        List<WeightedPosition> threats = Positions.reachable(SIX, men -> men.blackHand() >= 2)
                .canonical()
                .filter(each -> !thirdCorners(each.position()).isEmpty())
                .toList();
        long cases = 0;
        long parried = 0;
        long parriedWithoutCapture = 0;
        for (WeightedPosition each : threats) {
            for (Move corner : thirdCorners(each.position())) {
                List<Move> parries = parries(each.position().play(corner));
                cases += each.weight();
                parried += parries.isEmpty() ? 0 : each.weight();
                parriedWithoutCapture += parries.stream().allMatch(OppositeCorners::closesMill) ? 0 : each.weight();
            }
        }
        evidence.fact("Of " + evidence.count("cases", cases) + " such placements, "
                + evidence.count("counterexamples", parried) + " can be parried, and "
                + evidence.count("counterexamplesWithoutCapture", parriedWithoutCapture)
                + " can be parried without taking a man.");
        if (parried > 0) {
            showCounterexample(evidence);
        }
        return parried == 0;
    }

    private static void showCounterexample(EvidenceBuilder evidence) {
        Game game =
                ShortestGame.reaching(SIX, goal -> !refutation(goal).isEmpty()).orElseThrow();
        Position position = game.position();
        List<Move> refutation = refutation(position);
        evidence.line(
                position.turn() + " places the third corner " + refutation.get(0) + ", but after " + refutation.get(1)
                        + " has no mill to close:",
                SIX,
                game.play(refutation.get(0)).play(refutation.get(1)).moves());
    }

    /** A third corner and the reply that parries it, or no moves. */
    private static List<Move> refutation(Position position) {
        return thirdCorners(position).stream()
                .flatMap(corner -> parries(position.play(corner)).stream().map(parry -> List.of(corner, parry)))
                .findFirst()
                .orElse(List.of());
    }

    private static List<Move> thirdCorners(Position position) {
        int own = position.men(position.turn());
        int all = own | position.men(position.turn().opponent());
        int corners = 0;
        for (Diagonal diagonal : DIAGONALS) {
            boolean held = (all & diagonal.square()) == diagonal.ends() && (own & diagonal.ends()) == diagonal.ends();
            corners |= held ? diagonal.otherCorners() : 0;
        }
        return corners == 0 || position.inHand(position.turn()) < 2 ? List.of() : movesTo(corners, position);
    }

    private static List<Move> movesTo(int points, Position position) {
        return position.moves().stream()
                .filter(move -> (points >> move.to() & 1) != 0)
                .toList();
    }

    private static List<Move> parries(Position threatened) {
        return threatened.moves().stream()
                .filter(reply -> threatened.play(reply).moves().stream().noneMatch(OppositeCorners::closesMill))
                .toList();
    }

    private static boolean closesMill(Move move) {
        return move.capture().isPresent();
    }
}
