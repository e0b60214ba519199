package dev.morris.record;

import dev.morris.rules.Side;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Value;
import dev.morris.text.Text;
import java.util.List;

/** Puts a review into words. */
final class Commentary {
    private Commentary() {}

    static String summary(Review review) {
        String decision = review.decidingMove().map(Commentary::decision).orElse("Neither side made a mistake.");
        return decision + " " + review.result().map(Object::toString).orElseGet(() -> outlook(review)) + ".";
    }

    /** One move a line, each with its comment, and then the verdict. */
    static CharSequence movetext(Review review) {
        StringBuilder text = new StringBuilder();
        for (ReviewedMove move : review.moves()) {
            text.append(move.label())
                    .append(move.mark())
                    .append(" {")
                    .append(move.played().value());
            if (!move.mark().isEmpty()) {
                text.append(move.isMistake() ? "; a mistake: " : "; slow: ");
                text.append(move.best().move())
                        .append(" is a ")
                        .append(move.best().value());
            }
            text.append("}\n");
        }
        review.remarks().forEach(remark -> text.append('{').append(remark).append("}\n"));
        return text.append('{').append(review.summary()).append("}\n");
    }

    private static String decision(ReviewedMove move) {
        return move.label() + " decided the game: " + move.side() + " turned a "
                + move.best().value().outcome() + " into a "
                + move.played().value().outcome() + ", and should have played "
                + move.best().move() + ".";
    }

    private static String outlook(Review review) {
        List<ReviewedMove> moves = review.moves();
        if (moves.isEmpty()) {
            return outlook(review.startValue(), review.record().start().turn(), 0);
        }
        ReviewedMove last = moves.get(moves.size() - 1);
        return outlook(last.played().value(), last.side(), 1);
    }

    private static String outlook(Value value, Side side, int pliesSince) {
        Side winner = value.outcome() == Outcome.WIN ? side : side.opponent();
        return "The game is unfinished; with best play "
                + (value.outcome() == Outcome.DRAW
                        ? "it is a draw"
                        : winner + " wins in " + Text.count(value.plies().orElseThrow() - pliesSince, "ply", "plies"));
    }
}
