package dev.morris.rules;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Ending;
import dev.morris.bitboard.Material;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedPosition;
import dev.morris.bitboard.Permutations;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * The men on the board and in hand, and the side to move. A position is always well-formed, and has no history: the
 * rules that draw a game belong to {@link Game}.
 *
 * <pre>{@code
 * Position position = Variant.SIX.start().play("a5").play("b4");
 * }</pre>
 */
public final class Position {
    private final Variant variant;
    private final int white;
    private final int black;
    private final Side turn;
    private final int whiteHand;
    private final int blackHand;

    Position(Variant variant, int white, int black, Side turn, int whiteHand, int blackHand) {
        this.variant = variant;
        this.white = white;
        this.black = black;
        this.turn = Objects.requireNonNull(turn);
        this.whiteHand = whiteHand;
        this.blackHand = blackHand;
    }

    private Position(Variant variant, long key) {
        this(
                variant,
                PackedPosition.white(key),
                PackedPosition.black(key),
                PackedPosition.blackMoves(key) ? Side.BLACK : Side.WHITE,
                PackedPosition.whiteHand(key),
                PackedPosition.blackHand(key));
    }

    /** {@return the rules that this position is played under} */
    public Variant variant() {
        return variant;
    }

    /** {@return the side to move} */
    public Side turn() {
        return turn;
    }

    /**
     * {@return the bitboard of a side's men on the board}
     *
     * @param side either side
     */
    public int men(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /**
     * {@return how many men a side has yet to place}
     *
     * @param side either side
     */
    public int inHand(Side side) {
        return side == Side.WHITE ? whiteHand : blackHand;
    }

    /** {@return whether the side to move has a man in hand} */
    public boolean isPlacing() {
        return inHand(turn) > 0;
    }

    /**
     * {@return the legal moves, placements first, by origin, target and capture in reading order; none if the game is
     * over}
     */
    public List<Move> moves() {
        MoveList packed = new MoveList();
        Move[] moves = new Move[variant.mechanics().moves(key(), packed)];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = new Move(variant.board(), packed.get(i));
        }
        return List.of(moves);
    }

    /**
     * Reads a move and checks that it is legal here. Case, spacing and typographic dashes are forgiven.
     *
     * @param notation {@code b2} places, {@code a1-b1} moves, {@code xc4} after either captures, and {@code pass} passes
     * @return the move
     * @throws InvalidInputException if the move is malformed or illegal; the message says why
     */
    public Move move(String notation) {
        Move move = Move.parse(variant.board(), notation);
        Referee.requireLegal(this, move);
        return move;
    }

    /**
     * {@return the position after a move}
     *
     * @param notation the move, as {@link #move(String)} reads it
     * @throws InvalidInputException if the move is malformed or illegal; the message says why
     */
    public Position play(String notation) {
        return play(Move.parse(variant.board(), notation));
    }

    /**
     * {@return the position after a move}
     *
     * @param move one of {@link #moves()}
     * @throws InvalidInputException if the move is illegal here; the message says why
     */
    public Position play(Move move) {
        Referee.requireLegal(this, move);
        return new Position(variant, PackedPosition.after(key(), move.packed()));
    }

    /** {@return whether the side to move has lost, or a rule draws this position} Either way there is no move. */
    public boolean isOver() {
        return ending() != Ending.NONE;
    }

    /** {@return how this position ends the game, or empty if it has a move} */
    public Optional<Result> result() {
        Ending ending = ending();
        return ending == Ending.NONE ? Optional.empty() : Optional.of(Result.of(this, ending));
    }

    private Ending ending() {
        return variant.mechanics().ending(mover(), waiter(), inHand(turn));
    }

    /**
     * {@return this position under one of the variant's symmetries; it has the same value}
     *
     * @param symmetry from 0, the identity, to {@link Variant#symmetryCount()} - 1
     */
    public Position transform(int symmetry) {
        Permutations group = variant.mechanics().symmetries();
        Objects.checkIndex(symmetry, group.count());
        return new Position(variant, PackedPosition.image(key(), group, symmetry));
    }

    /** {@return the one position that stands for this one and all its images under the variant's symmetries} */
    public Position canonical() {
        return new Position(
                variant, PackedPosition.canonical(key(), variant.mechanics().symmetries()));
    }

    /** {@return a number that no other position of this variant has, for use in primitive maps} */
    public long key() {
        return PackedPosition.of(white, black, turn == Side.BLACK, whiteHand, blackHand);
    }

    /**
     * Counts the move sequences of exactly one length from here, to compare with another move generator's.
     *
     * @param depth the length in plies, from 0 to 255
     * @return the number of sequences
     * @throws InvalidInputException if the depth is out of range or the count does not fit a {@code long}
     */
    public long perft(int depth) {
        return Perft.count(this, depth);
    }

    /**
     * Splits {@link #perft} by the first move, to find where two move generators part.
     *
     * @param depth the length in plies, from 0 to 255, the first move included
     * @param progress hears now and then what share of the work is done, from 0 to 1
     * @return the count for each move, in the order of {@link #moves()}; nothing at depth 0
     * @throws InvalidInputException if the depth is out of range or the whole count does not fit a {@code long}
     */
    public Map<Move, Long> perftByMove(int depth, DoubleConsumer progress) {
        return Perft.byMove(this, depth, progress);
    }

    /** {@return the position in Sanmill's FEN, or empty unless the board has the 24 points of {@link Variant#NINE}} */
    public Optional<String> fen() {
        return RingNotation.format(this);
    }

    int mover() {
        return men(turn);
    }

    int waiter() {
        return men(turn.opponent());
    }

    /** The plies that count towards the move limit when a game is set up here: those that placed the men. */
    int pliesFromStart() {
        Position start = variant.start();
        return start.whiteHand + start.blackHand - whiteHand - blackHand;
    }

    int menInAll(Side side) {
        return Integer.bitCount(men(side)) + inHand(side);
    }

    Material material() {
        return new Material(
                Integer.bitCount(mover()), Integer.bitCount(waiter()), inHand(turn), inHand(turn.opponent()));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Position position && variant.equals(position.variant) && key() == position.key();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(key() * 0x9E3779B97F4A7C15L);
    }

    /** {@return the notation that {@link Variant#position(String)} reads, such as ".../.W./... b 2 3"} */
    @Override
    public String toString() {
        return PositionNotation.format(this);
    }
}
