package dev.morris.diagram;

import dev.morris.InvalidInputException;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A position as a standalone SVG figure in black and white, with a title, coordinates and whose turn it is.
 *
 * <pre>{@code
 * String svg = Diagram.of(Variant.THREE.start()).withValues(Tablebase.of(Variant.THREE)).toSvg();
 * }</pre>
 *
 * <p>A step that is part of a mill is thick, any other is thin, and a mill that nobody slides along is dotted. A cross
 * marks a point where no man may be placed. Immutable and thread-safe.
 */
public final class Diagram {
    private static final int LEAST_WIDTH = 320;
    private static final int MARGIN = 14;
    private static final int LINE = 19;
    private static final int TEXT = 13;
    private static final int TITLE = 15;
    private static final int VALUE_COLUMN = 66;
    private static final int LONGEST_TITLE = 200;

    private final Position position;
    private final String title;
    private final List<RatedMove> moves;

    private Diagram(Position position, String title, List<RatedMove> moves) {
        this.position = position;
        this.title = title;
        this.moves = moves;
    }

    /**
     * {@return the diagram of a position, under its variant's title}
     *
     * @param position any position
     */
    public static Diagram of(Position position) {
        return new Diagram(position, position.variant().title(), List.of());
    }

    /**
     * {@return this diagram under another title}
     *
     * @param title plain text, or empty for none
     * @throws InvalidInputException if it is over 200 characters
     */
    public Diagram withTitle(String title) {
        if (title.length() > LONGEST_TITLE) {
            throw new InvalidInputException("the title is longer than " + LONGEST_TITLE + " characters");
        }
        return new Diagram(position, title, moves);
    }

    /**
     * {@return this diagram with each move's value, for the side to move and in plies} A placement's stands on its
     * point. Moves of a man, captures and passes are listed under the board.
     *
     * @param tablebase a table that holds the position; it is read at once
     * @throws InvalidInputException if it is of another variant
     * @throws dev.morris.TableException if it does not hold the position, or is damaged
     */
    public Diagram withValues(Tablebase tablebase) {
        return new Diagram(position, title, tablebase.moves(position));
    }

    /** {@return the whole SVG file, to be saved as UTF-8} It has no script, style sheet or link. */
    public String toSvg() {
        Svg svg = new Svg();
        int width = new BoardFigure(svg, position.variant().board(), LEAST_WIDTH, 0).width();
        int y = MARGIN;
        for (String line : wrapped(title, TITLE, width - 2 * MARGIN)) {
            svg.text(line, width / 2, y + LINE / 2, TITLE, Svg.CENTRED + Svg.BOLD);
            y += LINE;
        }
        BoardFigure board = new BoardFigure(svg, position.variant().board(), LEAST_WIDTH, y + MARGIN / 2);
        board.draw(position);
        y = board.bottom() + MARGIN / 2;
        for (String sentence : caption()) {
            for (String line : wrapped(sentence, TEXT, width - 2 * MARGIN)) {
                y += LINE;
                svg.text(line, width / 2, y, TEXT, Svg.CENTRED);
            }
        }
        y = drawValues(svg, board, y, width);
        return svg.document(title.isBlank() ? position.variant().title() : title, position.toString(), width, y + LINE);
    }

    private List<String> caption() {
        List<String> sentences = new ArrayList<>();
        sentences.add(position.result().map(Object::toString).orElse(position.turn() + " to move")
                + (moves.isEmpty() ? "" : ": " + moves.get(0).value()));
        if (position.inHand(Side.WHITE) + position.inHand(Side.BLACK) > 0) {
            sentences.add("In hand: White " + position.inHand(Side.WHITE) + ", Black " + position.inHand(Side.BLACK));
        }
        return sentences;
    }

    /** Labels the placements on the board and lists the other moves below {@code top}. Returns the y of the last line. */
    private int drawValues(Svg svg, BoardFigure board, int top, int width) {
        Map<Value, StringJoiner> listed = new LinkedHashMap<>();
        for (RatedMove rated : moves) {
            Move move = rated.move();
            if (!move.isPass() && move.from().isEmpty() && move.captures() == 0) {
                board.label(move.to(), rated.value(), brief(rated.value()));
            } else {
                listed.computeIfAbsent(rated.value(), value -> new StringJoiner(", "))
                        .add(move.toString());
            }
        }
        int y = top + (listed.isEmpty() ? 0 : MARGIN / 2);
        for (Map.Entry<Value, StringJoiner> alike : listed.entrySet()) {
            svg.text(brief(alike.getKey()), MARGIN, y + LINE, TEXT, Svg.FLUSH_LEFT + Svg.BOLD);
            for (String line : wrapped(alike.getValue().toString(), TEXT, width - 2 * MARGIN - VALUE_COLUMN)) {
                y += LINE;
                svg.text(line, MARGIN + VALUE_COLUMN, y, TEXT, Svg.FLUSH_LEFT);
            }
        }
        return y;
    }

    /** "win 9", "draw" or "loss 8". */
    private static String brief(Value value) {
        return value.outcome()
                + (value.plies().isPresent() ? " " + value.plies().getAsInt() : "");
    }

    /** SVG cannot wrap text or measure it, so the width of each character is estimated. */
    private static List<String> wrapped(String text, int size, int width) {
        List<String> lines = new ArrayList<>();
        for (String rest = text.strip(); !rest.isEmpty(); ) {
            int end = 0;
            for (double used = 0; end < rest.length() && used + size <= width; ) {
                int character = rest.codePointAt(end);
                used += size * ems(character);
                end += Character.charCount(character);
            }
            int space = end == rest.length() ? -1 : rest.lastIndexOf(' ', end);
            end = space > 0 ? space : end;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).strip();
        }
        return lines;
    }

    private static double ems(int character) {
        if (character >= '\u1100' || "MWmw@%".indexOf(character) >= 0) {
            return 1;
        }
        return " ,.'-ijlft".indexOf(character) >= 0 ? 0.36 : Character.isUpperCase(character) ? 0.76 : 0.62;
    }
}
