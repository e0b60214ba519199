package dev.morris.analysis;

import static dev.morris.rules.Variant.SIX;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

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
            inquiry -> new OppositeCorners().test(inquiry));

    /** A square and two opposite corners of it, as bitboards. */
    private record Diagonal(int square, int ends, int otherCorners) {}

    private final List<Diagonal> diagonals;
    private long cases;
    private long parried;
    private long parriedWithoutCapture;

    private OppositeCorners() {
        Geometry geometry = new Geometry(SIX.board());
        diagonals = IntStream.range(0, SIX.board().size())
                .filter(point -> (geometry.corners() >> point & 1) != 0)
                .mapToObj(corner -> new Diagonal(
                        geometry.square(corner),
                        geometry.diagonal(corner),
                        geometry.corners() & geometry.square(corner) & ~geometry.diagonal(corner)))
                .distinct()
                .toList();
    }

    private boolean test(Inquiry inquiry) {
        Reachable.forEach(SIX, reached -> {
            if (reached.isPlacing()) {
                count(reached.in(SIX), reached.weight());
            }
        });
        inquiry.fact("Of " + inquiry.count("cases", cases) + " such placements, "
                + inquiry.count("counterexamples", parried) + " can be parried, and "
                + inquiry.count("counterexamplesWithoutCapture", parriedWithoutCapture)
                + " can be parried without taking a man.");
        if (parried > 0) {
            showCounterexample(inquiry);
        }
        return parried == 0;
    }

    private void count(Position position, int weight) {
        for (Move corner : thirdCorners(position)) {
            List<Move> parries = parries(position.play(corner));
            cases += weight;
            parried += parries.isEmpty() ? 0 : weight;
            parriedWithoutCapture += parries.stream().allMatch(OppositeCorners::closesMill) ? 0 : weight;
        }
    }

    private void showCounterexample(Inquiry inquiry) {
        List<Move> line = new ArrayList<>(
                Search.shortestLine(SIX, move -> true, p -> !refutation(p).isEmpty())
                        .orElseThrow());
        Position position = Inquiry.after(SIX, line);
        List<Move> refutation = refutation(position);
        line.addAll(refutation);
        inquiry.line(
                position.turn() + " places the third corner " + refutation.get(0) + ", but after " + refutation.get(1)
                        + " has no mill to close:",
                SIX,
                line);
    }

    /** A third corner and the reply that parries it, or no moves. */
    private List<Move> refutation(Position position) {
        return thirdCorners(position).stream()
                .flatMap(corner -> parries(position.play(corner)).stream().map(parry -> List.of(corner, parry)))
                .findFirst()
                .orElse(List.of());
    }

    private List<Move> thirdCorners(Position position) {
        int own = position.men(position.turn());
        int all = own | position.men(position.turn().opponent());
        int corners = diagonals.stream()
                .filter(diagonal -> (all & diagonal.square()) == diagonal.ends())
                .filter(diagonal -> (own & diagonal.ends()) == diagonal.ends())
                .map(Diagonal::otherCorners)
                .reduce(0, (a, b) -> a | b);
        if (corners == 0 || position.inHand(position.turn()) < 2) {
            return List.of();
        }
        return position.moves().stream()
                .filter(move -> (corners >> move.to() & 1) != 0)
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
