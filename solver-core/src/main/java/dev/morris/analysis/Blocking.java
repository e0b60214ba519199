package dev.morris.analysis;

import static dev.morris.rules.Side.BLACK;
import static dev.morris.rules.Side.WHITE;
import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.THREE;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The claims that a game can end because a side has no move. */
final class Blocking {
    static final Claim BLOCKED_LOSS = new Claim(
            "blocked-loss",
            "A game of three can be lost for want of a legal slide.",
            "Some reachable position of three, with no line made, must leave the mover without a move.",
            List.of(THREE),
            Blocking::inThree);

    static final Claim WIN_WITHOUT_MILL = new Claim(
            "win-without-mill",
            "A game of six can be won by blocking, with no mill ever closed.",
            "Look for a position of six with all twelve men on the board and none in a mill, in which White has no"
                    + " move. Placing its men in any order is then such a game. The loser need not play well.",
            List.of(SIX),
            Blocking::inSixWithoutMill);

    private Blocking() {}

    private static boolean inThree(EvidenceBuilder evidence) {
        Statistics statistics = Statistics.of(evidence.table(THREE));
        evidence.fact("Of the " + evidence.count("sliding", statistics.reachable() - statistics.placing())
                + " reachable positions with empty hands, " + evidence.count("blocked", statistics.blocked())
                + " are lost for want of a slide.");
        return statistics.blocked() > 0;
    }

    private static boolean inSixWithoutMill(EvidenceBuilder evidence) {
        Optional<Position> end = Positions.reachable(SIX, men -> men.white() + men.black() == 12 && men.turn() == WHITE)
                .canonical()
                .map(WeightedPosition::position)
                .filter(position -> position.isOver() && !hasMill(position, WHITE) && !hasMill(position, BLACK))
                .findFirst();
        end.map(Blocking::placements)
                .ifPresentOrElse(
                        line -> evidence.line(
                                "A shortest such game leaves White without a move after "
                                        + evidence.count("plies", line.size()) + " plies:",
                                SIX,
                                line),
                        () -> evidence.fact("No such position leaves White without a move."));
        return end.isPresent();
    }

    private static boolean hasMill(Position position, Side side) {
        return SIX.board().milled(position.men(side)) != 0;
    }

    /** The game that places each side's men in reading order. */
    private static List<Move> placements(Position end) {
        List<Move> line = new ArrayList<>();
        for (Position position = SIX.start(); position.isPlacing(); ) {
            int unplaced = end.men(position.turn()) & ~position.men(position.turn());
            Move move = position.move(SIX.board().name(Integer.numberOfTrailingZeros(unplaced)));
            line.add(move);
            position = position.play(move);
        }
        return line;
    }
}
