package dev.morris.cli.serve;

import dev.morris.InvalidInputException;
import dev.morris.record.GameRecord;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.util.List;
import java.util.Optional;

/**
 * As much of a game as some rules allow: its moves up to the first illegal one or, if its start is impossible, nothing.
 *
 * @param cut the moves that are left out
 * @param reason why, unless the whole game is legal
 */
record LegalPart(GameRecord record, List<String> cut, Optional<String> reason) {
    static LegalPart of(Variant variant, Optional<String> position, List<String> moves) {
        Position start = variant.start();
        int kept = 0;
        Optional<String> reason = Optional.empty();
        try {
            start = position.map(variant::position).orElse(start);
            for (Position reached = start; kept < moves.size(); kept++) {
                reached = reached.play(moves.get(kept));
            }
        } catch (InvalidInputException illegal) {
            reason = Optional.ofNullable(illegal.getMessage());
        }
        GameRecord record = GameRecord.parse(start, String.join(" ", moves.subList(0, kept)));
        return new LegalPart(record, moves.subList(kept, moves.size()), reason);
    }
}
