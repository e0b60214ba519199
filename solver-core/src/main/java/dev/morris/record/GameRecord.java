package dev.morris.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.morris.InvalidInputException;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was written down: a start, legal moves, tag pairs, comments and variations. Unlike a {@link Game}, it may play on past a draw
 * rule. It is immutable.
 */
public final class GameRecord {
    private final Position start;
    private final List<Move> moves;
    private final Position end;
    private final Map<String, String> tags;

    /** The marks, comments and variations that follow so many plies, as they are saved. */
    private final Map<Integer, List<String>> notes;

    GameRecord(
            Position start,
            List<Move> moves,
            Position end,
            Map<String, String> tags,
            Map<Integer, List<String>> notes) {
        this.notes = Map.copyOf(notes);
        this.start = start;
        this.moves = List.copyOf(moves);
        this.end = end;
        this.tags = Collections.unmodifiableMap(new LinkedHashMap<>(tags));
    }

    /**
     * {@return the record of a game, without tags}
     *
     * @param game any game, finished or not
     */
    public static GameRecord of(Game game) {
        return new GameRecord(game.start(), game.moves(), game.position(), Map.of(), Map.of());
    }

    /**
     * {@return the one game in a text, read as {@link RecordReader} reads it} A blank text has no moves, and the last
     * move must be whole.
     *
     * @param start where the moves are played from; if it is the empty board, a {@code Position} tag overrides it
     * @param text the moves
     * @throws InvalidInputException if the text is ambiguous or illegal, or holds several games
     */
    public static GameRecord parse(Position start, String text) {
        return only(start, text);
    }

    /**
     * {@return the one game in a text that names its variant in a tag, read as {@link RecordReader} reads it}
     *
     * @param text the tags and the moves
     * @throws InvalidInputException if the text names no known variant, is ambiguous or illegal, or holds several games
     */
    public static GameRecord parse(String text) {
        return only(null, text);
    }

    private static GameRecord only(@Nullable Position start, String text) {
        RecordReader reader =
                new RecordReader(start, start == null, new ByteArrayInputStream(("\uFEFF" + text).getBytes(UTF_8)));
        try {
            GameRecord first = start == null
                    ? reader.next().orElseThrow()
                    : reader.nextIfAny().orElseGet(() -> of(Game.from(start)));
            if (reader.nextIfAny().isPresent()) {
                throw new InvalidInputException("the moves are those of several games; give one");
            }
            return first;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** {@return the position before the first move} */
    public Position start() {
        return start;
    }

    /** {@return the moves, in order} */
    public List<Move> moves() {
        return moves;
    }

    /** {@return the position after the last move} */
    public Position end() {
        return end;
    }

    /**
     * {@return a move with its number: "3. b2" or, for Black, "3... b2"}
     *
     * @param ply the move's place in the record, from 1
     * @throws IndexOutOfBoundsException if there is no such move
     */
    public String label(int ply) {
        Side side = ply % 2 == 1 ? start.turn() : start.turn().opponent();
        return Numbering.prefix(Numbering.number(start, ply - 1), side) + " " + moves.get(ply - 1);
    }

    /** {@return the moves as a game, which stops short of the record's end if a draw rule ended it sooner} */
    public Game game() {
        Game game = Game.from(start);
        while (game.plies() < moves.size() && !game.isOver()) {
            game = game.play(moves.get(game.plies()));
        }
        return game;
    }

    /**
     * {@return how the moves end the game, or empty if they leave it unfinished} A win on the board stands even if the
     * players passed a draw rule on their way to it.
     */
    public Optional<Result> result() {
        return end.result().or(() -> game().result());
    }

    /** The result that the tags give, unless they leave it open. */
    Optional<String> statedResult() {
        return Tags.score(tags.getOrDefault(Tags.RESULT, ""));
    }

    /** {@return the side that resigned, if the tag {@code Termination} speaks of resigning and a side has won} */
    public Optional<Side> resigned() {
        return statedResult()
                .filter(score -> !score.equals(Tags.DRAWN)
                        && Text.plain(tags.getOrDefault(Tags.TERMINATION, "")).contains("resign"))
                .map(score -> score.equals(Tags.WHITE_WINS) ? Side.BLACK : Side.WHITE);
    }

    /**
     * {@return the tag pairs in order, free of control characters} A title line is kept as {@code Title}, the players'
     * names as {@code White} and {@code Black}, a closing result as {@code Result} and a resignation as {@code
     * Termination}; the variant and the position are in {@link #start()} instead. A {@code Variant} that is not known stays here.
     */
    public Map<String, String> tags() {
        return tags;
    }

    /** {@return the title, or else the {@code Event} tag, if there is either} */
    public Optional<String> title() {
        return Optional.ofNullable(tags.getOrDefault(Tags.TITLE, tags.get("Event")));
    }

    /**
     * {@return this record with a tag added or replaced}
     *
     * @param name a letter, then letters, digits and underscores
     * @param value any text; control characters are replaced
     * @throws InvalidInputException if the name is malformed, or is that of a tag which {@link #start()} supplies
     */
    public GameRecord withTag(String name, String value) {
        if (!name.matches("[A-Za-z]\\w*") || Tags.isSetUp(name)) {
            throw new InvalidInputException(Text.quote(name) + " cannot be the name of an added tag");
        }
        Map<String, String> more = new LinkedHashMap<>(tags);
        more.put(Tags.usualName(name), Tags.clean(value));
        return new GameRecord(start, moves, end, more, notes);
    }

    /**
     * {@return this record's tags and notes on a game that went on from it, or took moves of it back} Nothing is lost: the moves
     * taken back become a variation, and an ending that no longer holds becomes a comment.
     *
     * @param game the game as it is now, perhaps under other rules; its own tags and notes are not used
     */
    public GameRecord continuedAs(GameRecord game) {
        List<Move> played = game.moves;
        int shared = pliesSharedWith(game);
        Map<String, String> keptTags = new LinkedHashMap<>(tags);
        if (!game.start.variant().equals(start.variant())) {
            keptTags.remove(Tags.VARIANT);
        }
        if (shared == moves.size() && shared == played.size()) {
            return new GameRecord(game.start, played, game.end, keptTags, notes);
        }
        result().map(RecordWriter::score).ifPresent(onBoard -> keptTags.remove(Tags.RESULT, onBoard));
        List<String> ending = new ArrayList<>();
        for (String name : List.of(Tags.RESULT, Tags.TERMINATION, Tags.HALF_MOVE)) {
            String value = keptTags.remove(name);
            if (value != null && !value.equals(Tags.UNFINISHED)) {
                ending.add(Token.comment(name + " was " + value, 0).text());
            }
        }
        Map<Integer, List<String>> keptNotes = new HashMap<>();
        for (int ply = 0; ply <= shared; ply++) {
            keptNotes.put(ply, new ArrayList<>(notes(ply)));
        }
        if (shared == moves.size()) {
            keptNotes.computeIfAbsent(shared, ply -> new ArrayList<>()).addAll(ending);
        } else {
            String line = (RecordWriter.movetext(this, shared) + String.join(" ", ending)).strip();
            keptNotes
                    .computeIfAbsent(Math.min(shared + 1, played.size()), ply -> new ArrayList<>())
                    .add("(" + line + ")");
        }
        return new GameRecord(game.start, played, game.end, keptTags, keptNotes);
    }

    /**
     * {@return this record with another line as a variation, from where the two part}
     *
     * @param line a game with the same start
     * @throws InvalidInputException if it has another
     */
    public GameRecord withVariation(GameRecord line) {
        if (!line.start.equals(start)) {
            throw new InvalidInputException("the line starts from " + line.start + ", and the record from " + start);
        }
        int shared = pliesSharedWith(line);
        if (shared == line.moves.size()) {
            return this;
        }
        // A variation stands in place of a move, so one that goes on past the end repeats the last.
        int replaced = Math.min(shared + 1, moves.size());
        List<String> more = new ArrayList<>(notes(replaced));
        more.add("(" + RecordWriter.movetext(line, Math.max(0, replaced - 1)).strip() + ")");
        Map<Integer, List<String>> allNotes = new HashMap<>(notes);
        allNotes.put(replaced, more);
        return new GameRecord(start, moves, end, tags, allNotes);
    }

    private int pliesSharedWith(GameRecord other) {
        int plies = 0;
        while (plies < Math.min(moves.size(), other.moves.size())
                && label(plies + 1).equals(other.label(plies + 1))) {
            plies++;
        }
        return plies;
    }

    List<String> notes(int plies) {
        return notes.getOrDefault(plies, List.of());
    }

    /** {@return the record as text to save, which reads back as the same game} */
    @Override
    public String toString() {
        return RecordWriter.plain(this);
    }
}
