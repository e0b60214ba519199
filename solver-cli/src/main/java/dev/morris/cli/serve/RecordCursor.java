package dev.morris.cli.serve;

import dev.morris.record.GameRecord;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import java.util.List;

/** A place in a record: after its first {@code ply} moves. */
record RecordCursor(GameRecord record, int ply) {
    List<Move> played() {
        return record.moves().subList(0, ply);
    }

    /** The game so far. */
    Game game() {
        Game game = Game.from(record.start());
        for (Move move : played()) {
            game = game.playOn(move);
        }
        return game;
    }
}
