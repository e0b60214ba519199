package dev.morris.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.morris.InvalidInputException;
import dev.morris.record.GameRecord;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A request to the API: its parameters, read as the command line reads its arguments, its body and its time to work. */
final class Request {
    private final Map<String, String> parameters = new HashMap<>();
    private final byte[] body;
    private final Budget budget;

    /** Refuses a parameter that is not {@code known}: a misspelt "position" would get the value of the start. */
    Request(@Nullable String query, List<String> known, byte[] body, Budget budget) {
        this.body = body;
        this.budget = budget;
        for (String pair : query == null ? new String[0] : query.split("&", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            String[] parts = pair.split("=", 2);
            String name = parts[0];
            if (!known.contains(name)) {
                throw new InvalidInputException("unknown parameter: this address takes " + String.join(", ", known));
            }
            if (parameters.put(name, parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8)) != null) {
                throw new InvalidInputException("the parameter " + name + " is given twice");
            }
        }
    }

    InputStream body() {
        return new ByteArrayInputStream(body);
    }

    Budget budget() {
        return budget;
    }

    boolean has(String name) {
        return parameters.containsKey(name);
    }

    Optional<String> text(String name) {
        return Optional.ofNullable(parameters.get(name));
    }

    String required(String name) {
        return text(name).orElseThrow(() -> new InvalidInputException("the parameter " + name + " is missing"));
    }

    OptionalLong number(String name) {
        try {
            return has(name) ? OptionalLong.of(Long.parseLong(required(name))) : OptionalLong.empty();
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

    /** What the rules allow of the {@code position} and the {@code moves}, which here have only spaces between them. */
    LegalPart legalPart() {
        return LegalPart.of(variant(), text("position"), text("moves").orElse(""));
    }

    /** A legal part at the {@code ply}, or as near as it reaches. */
    RecordCursor cursor(LegalPart part) {
        int plies = part.record().moves().size();
        return new RecordCursor(part.record(), (int)
                Math.max(0, Math.min(plies, number("ply").orElse(plies))));
    }
}
