package dev.morris.record;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;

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
            tag(text, Tags.RULES, VariantTags.rules(start.variant()));
        }
        if (!start.equals(start.variant().start())) {
            tag(text, Tags.POSITION, start.toString());
        }
        game.tags().forEach((name, value) -> tag(text, name, value));
        String result = Tags.statedResult(game.tags())
                .or(() -> game.result().map(Tags::score))
                .orElse(Tags.UNFINISHED);
        return text.append('\n').append(movetext).append(result).append('\n').toString();
    }

    private static void tag(StringBuilder text, String name, String value) {
        String escaped = value.replaceAll(Lexer.ESCAPED, "\\\\$0");
        text.append('[').append(name).append(" \"").append(escaped).append("\"]\n");
    }
}
