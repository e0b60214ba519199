package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Material;
import dev.morris.text.Text;
import java.util.List;
import java.util.Optional;

/** Sanmill's FEN and Malom's clipboard line, which both give the 24-point board as three rings of eight. */
final class RingNotation {
    private static final int POINTS = 24;
    private static final int RING = 8;

    /** Inner ring first, each clockwise from its top middle point. */
    private static final List<String> FEN_ORDER =
            List.of("d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7".split(" ", -1));

    /** Outer ring first, each clockwise from its left middle point. */
    private static final List<String> MALOM_ORDER =
            List.of("a4 a7 d7 g7 g4 g1 d1 a1 b4 b6 d6 f6 f4 f2 d2 b2 c4 c5 d5 e5 e4 e3 d3 c3".split(" ", -1));

    static final String MALOM_MARK = "malom2";
    private static final int MALOM_FIELDS = 38;
    private static final int FEN_FIELDS = 8;

    private final Variant variant;
    private final String notation;
    private final List<String> fields;
    private int white;
    private int black;

    private RingNotation(Variant variant, String notation, List<String> fields) {
        this.variant = variant;
        this.notation = notation;
        this.fields = fields;
        if (!fits(variant.board())) {
            throw new InvalidInputException(notation + " is for the 24-point board of nine, not for " + variant);
        }
    }

    /** The position in these fields of lower-case text, or empty if they are in neither notation. */
    static Optional<Position> parse(Variant variant, List<String> fields) {
        String first = fields.get(0);
        // Three rings of about eight, or a long run of FEN's characters: a mistyped FEN is then explained as one.
        if (first.matches("(?=.*[*@o])[^/]{5,11}(?:/[^/]{5,11}){2}|[*@ox/]{16,}")) {
            return Optional.of(new RingNotation(variant, "Sanmill's FEN", fields).fen());
        }
        if (fields.contains(MALOM_MARK) || (fields.size() >= POINTS && first.matches("-1|0|1"))) {
            return Optional.of(new RingNotation(variant, "Malom's line", fields).malom());
        }
        return Optional.empty();
    }

    /** The FEN as Sanmill writes it today, with no capture due and its counters at their least. */
    static Optional<String> format(Position position) {
        Board board = position.variant().board();
        if (!fits(board)) {
            return Optional.empty();
        }
        StringBuilder fen = new StringBuilder();
        for (int i = 0; i < POINTS; i++) {
            int man = 1 << board.point(FEN_ORDER.get(i)).orElseThrow();
            fen.append(i > 0 && i % RING == 0 ? "/" : "");
            fen.append((position.men(Side.WHITE) & man) != 0 ? 'O' : (position.men(Side.BLACK) & man) != 0 ? '@' : '*');
        }
        fen.append(position.turn() == Side.WHITE ? " w" : " b");
        fen.append(position.isOver() ? " o ?" : position.inHand(position.turn()) > 0 ? " p p" : " m s");
        for (Side side : Side.values()) {
            fen.append(' ')
                    .append(Integer.bitCount(position.men(side)))
                    .append(' ')
                    .append(position.inHand(side));
        }
        int moveNumber = 1 + position.variant().start().inHand(Side.BLACK) - position.inHand(Side.BLACK);
        return Optional.of(fen + " 0 0 -1 -1 -1 -1 0 0 " + moveNumber + " ids:nodes");
    }

    private static boolean fits(Board board) {
        return board.size() == POINTS && board.hasPointsOf(Variant.NINE.board());
    }

    private Position fen() {
        String rings = fields.get(0);
        if (rings.contains("x")) {
            throw malformed("X is a marked point, which only rules that Morris does not have can leave");
        }
        if (!rings.matches("[*@o]{8}/[*@o]{8}/[*@o]{8}")) {
            throw malformed("the board is three rings of eight points, each O, @ or *");
        }
        if (fields.size() < FEN_FIELDS) {
            throw malformed("it has " + Text.count(fields.size(), "field") + ", and needs at least 8");
        }
        for (int i = 0; i < POINTS; i++) {
            put(FEN_ORDER.get(i), "o@".indexOf(rings.charAt(i + i / RING)));
        }
        Side turn = choice(1, "the side to move", "w", "b") == 0 ? Side.WHITE : Side.BLACK;
        boolean moving = choice(2, "the phase", "m", "p", "o", "r", "n") == 0;
        boolean finished = fields.get(2).equals("o");
        boolean removing = choice(3, "the action", "r", "p", "s", "?") == 0;
        for (int i = FEN_FIELDS; i < fields.size(); i++) {
            if (!fields.get(i).matches("-?\\d+|\\w+:.*")) {
                throw malformed("field " + (i + 1) + " is a number, not " + Text.quote(fields.get(i)));
            }
        }
        // The oldest form, of 11 fields, has one count of removals due; later ones have one for each side.
        int due = removing ? 1 : 0;
        for (String count : fields.subList(FEN_FIELDS, Math.min(fields.size(), fields.size() > 11 ? 10 : 9))) {
            due = count.matches("[1-9][0-9]{0,8}") ? Integer.parseInt(count) : due;
        }
        // Sanmill stops where the last capture leaves it: the action and the counts are stale, and so may the turn be.
        checkMenOnBoard(4, 6);
        int whiteMen = count(4) + count(5);
        int blackMen = count(6) + count(7);
        boolean moverHasWon = finished && Material.areTooFew(turn == Side.WHITE ? blackMen : whiteMen);
        Position position =
                position(moverHasWon ? turn.opponent() : turn, count(5), count(7), moving, finished ? 0 : due);
        if (finished && removing && !position.isOver()) {
            throw malformed("its game ended in the middle of a move, which leaves no position to play from");
        }
        return position;
    }

    private Position malom() {
        if (fields.size() != MALOM_FIELDS || !fields.get(MALOM_FIELDS - 1).equals(MALOM_MARK)) {
            throw malformed("it has " + fields.size() + " values, and needs 38 that end with " + MALOM_MARK);
        }
        for (int i = 0; i < POINTS; i++) {
            put(MALOM_ORDER.get(i), choice(i, "a point", "-1", "0", "1") - 1);
        }
        Side turn = choice(24, "the side to move", "0", "1") == 0 ? Side.WHITE : Side.BLACK;
        boolean moving = choice(27, "the phase", "1", "2") == 1;
        int due = choice(32, "whether a capture is due", "true", "false") == 0 ? 1 : 0;
        checkMenOnBoard(30, 31);
        Position start = variant.start();
        return position(
                turn, start.menInAll(Side.WHITE) - count(28), start.menInAll(Side.BLACK) - count(29), moving, due);
    }

    /** Puts a white man on a point for side 0, a black one for 1, and none for -1. */
    private void put(String point, int side) {
        int man = 1 << variant.board().point(point).orElseThrow();
        white |= side == 0 ? man : 0;
        black |= side == 1 ? man : 0;
    }

    private Position position(Side turn, int whiteHand, int blackHand, boolean moving, int due) {
        if (due > 0) {
            throw new CaptureDue(new Position(variant, white, black, turn.opponent(), whiteHand, blackHand), due);
        }
        if (moving && (turn == Side.WHITE ? whiteHand : blackHand) > 0 && !variant.moveWhilePlacing()) {
            throw malformed("its phase is moving, but in " + variant + " " + turn + " would still have men to place");
        }
        return new Position(variant, white, black, turn, whiteHand, blackHand);
    }

    private void checkMenOnBoard(int whiteField, int blackField) {
        for (Side side : Side.values()) {
            int stated = count(side == Side.WHITE ? whiteField : blackField);
            int found = Integer.bitCount(side == Side.WHITE ? white : black);
            if (stated != found) {
                throw malformed("it counts " + Text.count(stated, "man") + " of " + side + " on the board, where there "
                        + (found == 1 ? "is " : "are ") + found);
            }
        }
    }

    /** The index of a field's text among the values that it may have. */
    private int choice(int field, String meaning, String... values) {
        int chosen = List.of(values).indexOf(fields.get(field));
        if (chosen < 0) {
            throw malformed("field " + (field + 1) + " is " + meaning + ", one of " + String.join(", ", values)
                    + ", and not " + Text.quote(fields.get(field)));
        }
        return chosen;
    }

    private int count(int field) {
        String text = fields.get(field);
        if (!text.matches("\\d\\d?") || Integer.parseInt(text) > variant.menPerSide()) {
            throw malformed("field " + (field + 1) + " is a number of men, from 0 to " + variant.menPerSide() + " in "
                    + variant + ", and not " + Text.quote(text));
        }
        return Integer.parseInt(text);
    }

    private InvalidInputException malformed(String cause) {
        return new InvalidInputException("malformed position in " + notation + ": " + cause);
    }
}
