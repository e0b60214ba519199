package dev.morris.cli.serve;

import dev.morris.InvalidInputException;
import dev.morris.record.GameRecord;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.util.List;
import java.util.Optional;

/** As much of a game as some rules allow: its moves up to the first illegal one or, if its start is impossible, nothing. */
record LegalPart(GameRecord record, Optional<Cut> cut) {
    /** How many plies were left out, and why. */
    record Cut(int plies, String reason) {}

    static LegalPart of(Variant variant, Optional<String> position, String spacedMoves) {
        List<String> moves =
                spacedMoves.isBlank() ? List.of() : List.of(spacedMoves.strip().split("\\s+"));
        Position start = variant.start();
        int kept = 0;
        Optional<Cut> cut = Optional.empty();
        try {
            start = position.map(variant::position).orElse(start);
            for (Position reached = start; kept < moves.size(); kept++) {
                reached = reached.play(moves.get(kept));
            }
        } catch (InvalidInputException illegal) {
            cut = Optional.of(new Cut(moves.size() - kept, String.valueOf(illegal.getMessage())));
        }
        return new LegalPart(GameRecord.parse(start, String.join(" ", moves.subList(0, kept))), cut);
    }
}
