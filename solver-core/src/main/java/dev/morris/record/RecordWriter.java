package dev.morris.record;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import java.util.stream.Collectors;

/** Writes records in the PGN-like form: tag pairs, numbered moves, the result. */
final class RecordWriter {
    private RecordWriter() {}

    static String plain(GameRecord game) {
        StringBuilder movetext = new StringBuilder();
        Side side = game.start().turn();
        int plies = 0;
        for (Move move : game.moves()) {
            if (side == Side.WHITE || plies == 0) {
                movetext.append(plies == 0 ? "" : "\n");
                movetext.append(Numbering.prefix(Numbering.number(game.start(), plies), side));
            }
            movetext.append(' ').append(move);
            side = side.opponent();
            plies++;
        }
        return around(game, movetext.append(plies == 0 ? "" : "\n"));
    }

    /** The record's tags and result around these lines of movetext. */
    static String around(GameRecord game, CharSequence movetext) {
        StringBuilder text = new StringBuilder();
        Position start = game.start();
        tag(text, Tags.VARIANT, start.variant().name());
        if (!start.variant().isBuiltIn()) {
            tag(text, Tags.RULES, rules(start.variant()));
        }
        if (!start.equals(start.variant().start())) {
            tag(text, Tags.POSITION, start.toString());
        }
        game.tags().forEach((name, value) -> tag(text, name, value));
        String result = game.statedResult()
                .or(() -> game.result().map(RecordWriter::score))
                .orElse(Tags.UNFINISHED);
        return text.append('\n').append(movetext).append(result).append('\n').toString();
    }

    /** "1-0", "0-1" or "1/2-1/2". */
    static String score(Result result) {
        return result.winner()
                .map(winner -> winner == Side.WHITE ? Tags.WHITE_WINS : Tags.BLACK_WINS)
                .orElse(Tags.DRAWN);
    }

    private static String rules(Variant variant) {
        return VariantTags.rules(variant).entrySet().stream()
                .filter(rule -> !rule.getValue().isEmpty())
                .map(rule -> rule.getKey() + " = " + rule.getValue())
                .collect(Collectors.joining("; "));
    }

    private static void tag(StringBuilder text, String name, String value) {
        String escaped = value.replaceAll(Lexer.ESCAPED, "\\\\$0");
        text.append('[').append(name).append(" \"").append(escaped).append("\"]\n");
    }
}
