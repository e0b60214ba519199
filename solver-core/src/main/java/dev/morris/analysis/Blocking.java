package dev.morris.analysis;

import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.THREE;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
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
            "Some sequence of legal moves of six, none of which closes a mill, must lead from the start to a position"
                    + " in which the mover has no move. The loser need not play well.",
            List.of(SIX),
            Blocking::inSixWithoutMill);

    private Blocking() {}

    private static boolean inThree(Inquiry inquiry) {
        Statistics statistics = Statistics.of(inquiry.table(THREE));
        inquiry.fact("Of the " + inquiry.count("sliding", statistics.reachable() - statistics.placing())
                + " reachable positions with empty hands, " + inquiry.count("blocked", statistics.blocked())
                + " are lost for want of a slide.");
        return statistics.blocked() > 0;
    }

    /** Closing a mill always takes a man, so the moves that take none are the moves that close none. */
    private static boolean inSixWithoutMill(Inquiry inquiry) {
        Optional<List<Move>> game =
                Search.shortestLine(SIX, move -> move.capture().isEmpty(), Blocking::isBlocked);
        game.ifPresentOrElse(
                line -> inquiry.line(
                        "A shortest such game leaves "
                                + Inquiry.after(SIX, line).turn() + " without a move after "
                                + inquiry.count("plies", line.size()) + " plies:",
                        SIX,
                        line),
                () -> inquiry.fact("No position that is reached without a mill is blocked."));
        return game.isPresent();
    }

    private static boolean isBlocked(Position position) {
        return position.result().map(Result::reason).equals(Optional.of(Result.Reason.BLOCKED));
    }
}
