package dev.morris.cli.serve;

import dev.morris.InvalidInputException;
import dev.morris.record.GameRecord;
import dev.morris.record.Review;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The answer of {@code /api/record}: a game as text to save. A link holds a game's moves and a few of its tags, and the
 * record that it came from holds the rest.
 */
record RecordJson(String text) {
    /** Each is the tag of that name, less "Name". */
    static final String TAG_PARAMETERS = "title whiteName blackName result termination";

    private static final List<String> LINK_TAGS = List.of("Title", "White", "Black", "Result", "Termination");

    static RecordJson of(Request request, Tables tables) throws IOException {
        GameRecord bare = request.record(request.start());
        Variant variant = bare.start().variant();
        byte[] origin = request.body().readAllBytes();
        GameRecord game = origin.length == 0
                ? bare
                : new RecordFile(origin, request.budget()).first(variant).continuedAs(bare);
        List<String> parameters = List.of(TAG_PARAMETERS.split(" ", -1));
        for (int i = 0; i < parameters.size(); i++) {
            game = request.has(parameters.get(i))
                    ? game.withTag(LINK_TAGS.get(i), request.required(parameters.get(i)))
                    : game;
        }
        for (String line : request.has("lines") ? request.required("lines").split(",", -1) : new String[0]) {
            game = game.withVariation(sideLine(bare, line));
        }
        Tablebase table = request.isYes("review") ? tables.find(variant, request.budget()) : null;
        return new RecordJson(
                table == null || table.sectors().isEmpty()
                        ? game.toString()
                        : Review.ofHeld(table, game, request.budget()).annotated());
    }

    /** A line is the number of plies that it shares with the game, and then its own moves. */
    private static GameRecord sideLine(GameRecord game, String line) {
        Matcher parts = Pattern.compile("(\\d{1,6}) (.+)").matcher(line);
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > game.moves().size()) {
            throw new InvalidInputException("each of the lines is a ply of the game and then moves, as in '2 c3 a1'");
        }
        return GameRecord.parse(
                game.start(),
                MoveJson.spaced(game.moves().subList(0, Integer.parseInt(parts.group(1)))) + " " + parts.group(2));
    }

    /** Whether a game has notes or tags that a link cannot hold. */
    static boolean exceedsLink(GameRecord game) {
        GameRecord linked = GameRecord.parse(game.start(), MoveJson.spaced(game.moves()));
        for (Map.Entry<String, String> tag : game.tags().entrySet()) {
            boolean isTitle = tag.getKey().equals("Event") && !game.tags().containsKey("Title");
            linked =
                    isTitle || LINK_TAGS.contains(tag.getKey()) ? linked.withTag(tag.getKey(), tag.getValue()) : linked;
        }
        return !linked.toString().equals(game.toString());
    }
}
