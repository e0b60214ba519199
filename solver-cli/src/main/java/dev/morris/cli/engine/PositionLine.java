package dev.morris.cli.engine;

import dev.morris.InvalidInputException;
import dev.morris.rules.Game;
import dev.morris.rules.PartialMove;
import dev.morris.rules.Variant;
import java.util.List;

/**
 * What the words after {@code position} say: {@code startpos} or {@code fen FEN}, and then any {@code moves}.
 *
 * @param game the game before the move that is under way
 * @param begun that move, which has steps only if a capture is due
 */
record PositionLine(Game game, PartialMove begun) {
    static PositionLine of(Game game) {
        return new PositionLine(game, PartialMove.in(game.position()));
    }

    static PositionLine read(Variant variant, List<String> words) {
        int movesAt = words.contains("moves") ? words.indexOf("moves") : words.size();
        PositionLine line = start(variant, words.subList(0, movesAt));
        for (int i = movesAt + 1; i < words.size(); i++) {
            try {
                for (String action : Actions.split(words.get(i))) {
                    line = line.play(action);
                }
            } catch (InvalidInputException e) {
                throw new InvalidInputException("action " + (i - movesAt) + " of the list: " + e.getMessage());
            }
        }
        return line;
    }

    private PositionLine play(String action) {
        PartialMove next = Actions.play(begun, action);
        return next.move().map(move -> of(game.playOn(move))).orElse(new PositionLine(game, next));
    }

    private static PositionLine start(Variant variant, List<String> words) {
        if (words.equals(List.of("startpos"))) {
            return of(Game.of(variant));
        }
        if (words.size() < 2 || !words.get(0).equals("fen")) {
            throw new InvalidInputException("write position startpos or position fen FEN, and then any moves");
        }
        PartialMove begun = PartialMove.parse(variant, String.join(" ", words.subList(1, words.size())));
        return new PositionLine(Game.from(begun.position()), begun);
    }
}
