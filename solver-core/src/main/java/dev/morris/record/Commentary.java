package dev.morris.record;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Side;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Value;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Puts a review into words. */
final class Commentary {
    private Commentary() {}

    static String summary(Review review) {
        String faultless = review.isComplete()
                ? "Neither side made a mistake."
                : review.moves().isEmpty() ? "No move is rated." : "No rated move is a mistake.";
        String decision = review.decidingMove()
                .map(Commentary::decision)
                .orElse(review.lastMistake().isPresent() ? "No move decided the game." : faultless);
        return decision + " " + review.result().map(Object::toString).orElseGet(() -> outlook(review)) + ".";
    }

    /** The remarks on a review, whose record the draw rules let go as far as {@code game}. */
    static List<String> remarks(Review review, Game game) {
        GameRecord record = review.record();
        List<String> remarks = new ArrayList<>();
        String variant = record.start().variant().name();
        record.tags().forEach((name, value) -> {
            if (name.equals(Tags.VARIANT)) {
                remarks.add("The variant " + Text.quote(value) + " is unknown, and was taken for " + variant + ".");
            } else if (VariantTags.isAboutRules(name) && !value.isEmpty()) {
                remarks.add("The record's " + name + " \"" + value + "\" was not obeyed; the rules are those of "
                        + variant + ".");
            } else if (name.equals(Tags.RESULT) && record.statedResult().isEmpty() && !value.matches("[*?]?")) {
                remarks.add("The result " + Text.quote(value) + " is not understood.");
            }
        });
        if (review.pliesNotHeld > 0) {
            remarks.add("The table is partial, and leaves the moves up to " + record.label(review.pliesNotHeld)
                    + " unrated.");
        }
        int tooHard = record.moves().size() - review.moves().size() - review.pliesNotHeld;
        if (tooHard > 0) {
            remarks.add("Exact values under the quiet limit take too much work for "
                    + Text.count(tooHard, "unrated move") + ".");
        }
        if (game.plies() < record.moves().size()) {
            remarks.add(game.result().orElseThrow() + " at " + record.label(game.plies())
                    + ", but the record plays on; the later moves are rated without the draw rules.");
        }
        String halfMove = record.tags().get(Tags.HALF_MOVE);
        if (halfMove != null) {
            remarks.add("The record stops after " + Text.quote(halfMove)
                    + " has closed a mill and before its capture; that half-made move is left out.");
        }
        Optional<String> onBoard = review.result().map(RecordWriter::score);
        record.statedResult()
                .filter(stated -> !onBoard.equals(Optional.of(stated)))
                .ifPresent(stated -> remarks.add("The record gives the result as " + stated
                        + record.resigned()
                                .map(side -> ", as " + side + " resigned")
                                .orElse("")
                        + onBoard.map(score -> ", but its moves give " + score).orElse("") + "."));
        return List.copyOf(remarks);
    }

    /** One move a line, each with its comment and the record's own notes, and then the verdict. */
    static CharSequence movetext(Review review) {
        GameRecord record = review.record();
        List<String> verdict = Stream.concat(review.remarks().stream(), Stream.of(review.summary()))
                .map(sentence -> Token.comment(sentence, 0).text())
                .toList();
        StringBuilder text = new StringBuilder();
        record.notes(0).stream()
                .filter(note -> !verdict.contains(note))
                .forEach(note -> text.append(note).append('\n'));
        for (int ply = 1; ply <= record.moves().size(); ply++) {
            List<String> ours =
                    review.move(ply).map(move -> notes(review, move)).orElse(List.of("{unrated}"));
            text.append(record.label(ply));
            ours.forEach(note -> RecordWriter.addNote(text, note));
            for (String theirs : record.notes(ply)) {
                // A record that is reviewed again has our notes already.
                String note = RecordWriter.isMark(theirs) ? "{marked " + theirs + "}" : theirs;
                if (!ours.contains(theirs) && !verdict.contains(theirs)) {
                    RecordWriter.addNote(text, note);
                }
            }
            text.append('\n');
        }
        return text.append(String.join("\n", verdict)).append('\n');
    }

    private static List<String> notes(Review review, ReviewedMove move) {
        String value = "{" + move.played().value();
        if (move.mark().isEmpty()) {
            return List.of(value + "}");
        }
        String better = move.best().move() + " is a " + move.best().value();
        String comment = value + (move.isMistake() ? "; a mistake: " : "; slow: ") + better + "}";
        return review.refutation(move)
                .map(refutation -> List.of(move.mark(), comment, variation(move, refutation)))
                .orElse(List.of(move.mark(), comment));
    }

    /** A variation stands in place of its move, so the line after a mistake begins with that mistake. */
    private static String variation(ReviewedMove mistake, Refutation refutation) {
        List<Move> line = new ArrayList<>(refutation.moves());
        if (refutation.start().turn() != mistake.side()) {
            line.add(0, mistake.played().move());
        }
        StringJoiner text = new StringJoiner(" ", "(", " {" + refutation.sentence() + "})");
        for (int i = 0; i < line.size(); i++) {
            int sinceWhite = mistake.side() == Side.WHITE ? i : i + 1;
            if (i == 0 || sinceWhite % 2 == 0) {
                text.add(Numbering.prefix(mistake.number() + sinceWhite / 2, i == 0 ? mistake.side() : Side.WHITE));
            }
            text.add(line.get(i).toString());
        }
        return text.toString();
    }

    private static String decision(ReviewedMove move) {
        return move.label() + " decided the game: " + move.side() + " turned a "
                + move.best().value().outcome() + " into a "
                + move.played().value().outcome() + ", and should have played "
                + move.best().move() + ".";
    }

    private static String outlook(Review review) {
        List<ReviewedMove> moves = review.moves();
        String state =
                review.record().resigned().map(side -> side + " resigned").orElse("The game is unfinished");
        if (moves.isEmpty() || review.move(review.record().moves().size()).isEmpty()) {
            return review.isComplete()
                    ? state
                            + outlook(
                                    review.startValue(), review.record().start().turn(), 0)
                    : state;
        }
        ReviewedMove last = moves.get(moves.size() - 1);
        return state + outlook(last.played().value(), last.side(), 1);
    }

    private static String outlook(Value value, Side side, int pliesSince) {
        Side winner = value.outcome() == Outcome.WIN ? side : side.opponent();
        return "; with best play "
                + (value.outcome() == Outcome.DRAW
                        ? "it is a draw"
                        : winner + " wins in " + Text.count(value.plies().orElseThrow() - pliesSince, "ply"));
    }
}
