package dev.morris.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.morris.InvalidInputException;
import dev.morris.record.GameRecord;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parameters of a request, read as the command line reads its arguments. */
final class Query {
    private final Map<String, String> values = new HashMap<>();

    /** Refuses a name that is not {@code known}: a misspelt "position" would get the value of the start. */
    Query(@Nullable String raw, String... known) {
        for (String pair : raw == null ? new String[0] : raw.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            String name = parts[0];
            if (!pair.isEmpty() && !List.of(known).contains(name)) {
                throw new InvalidInputException("unknown parameter: this address takes " + String.join(", ", known));
            }
            if (!pair.isEmpty()
                    && values.put(name, parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8)) != null) {
                throw new InvalidInputException("the parameter " + name + " is given twice");
            }
        }
    }

    /** For an address that takes a game, and some {@code more} parameters. */
    static Query ofGame(@Nullable String raw, String... more) {
        Stream<String> game = Stream.of("variant", "position", "moves", "rules");
        return new Query(raw, Stream.concat(game, Stream.of(more)).toArray(String[]::new));
    }

    Optional<String> text(String name) {
        return Optional.ofNullable(values.get(name));
    }

    String required(String name) {
        return text(name).orElseThrow(() -> new InvalidInputException("the parameter " + name + " is missing"));
    }

    OptionalLong number(String name) {
        try {
            return values.containsKey(name) ? OptionalLong.of(Long.parseLong(required(name))) : OptionalLong.empty();
        } catch (NumberFormatException e) {
            throw new InvalidInputException("the parameter " + name + " takes a whole number");
        }
    }

    boolean isYes(String name) {
        String answer = text(name).orElse("no");
        if (!answer.equals("yes") && !answer.equals("no")) {
            throw new InvalidInputException("the parameter " + name + " takes yes or no");
        }
        return answer.equals("yes");
    }

    /** The {@code variant} as the {@code rules} change it; either will do alone. */
    Variant variant() {
        String rules = text("rules").orElse("");
        return new RulesLink(
                        rules.isEmpty() ? required("variant") : text("variant").orElse(""), rules)
                .read();
    }

    /** The {@code position}, or else the start of the {@code variant}. */
    Position start() {
        Variant variant = variant();
        return text("position").map(variant::position).orElseGet(variant::start);
    }

    /** The {@code moves} from a start. */
    GameRecord record(Position start) {
        return GameRecord.parse(start, text("moves").orElse(""));
    }

    /** The position after the {@code moves}. */
    Position end() {
        return values.containsKey("moves") ? record(start()).end() : start();
    }

    /** The {@code moves} from a start, at the {@code ply} or else at their end. */
    RecordCursor cursor(Position start) {
        GameRecord record = record(start);
        int plies = record.moves().size();
        long ply = number("ply").orElse(plies);
        if (ply < 0 || ply > plies) {
            throw new InvalidInputException(
                    "the parameter ply takes a number from 0 to " + plies + ", the moves given");
        }
        return new RecordCursor(record, (int) ply);
    }

    /** What the rules allow of the {@code position} and the {@code moves}, which are bare and parted by spaces. */
    LegalPart legalPart() {
        String moves = text("moves").orElse("").strip();
        return LegalPart.of(variant(), text("position"), moves.isEmpty() ? List.of() : List.of(moves.split("\\s+")));
    }

    /** A legal part at the {@code ply}, or as near as it reaches. */
    RecordCursor cursor(LegalPart part) {
        int plies = part.record().moves().size();
        return new RecordCursor(part.record(), (int)
                Math.max(0, Math.min(plies, number("ply").orElse(plies))));
    }
}
