package dev.morris.rules;

import dev.morris.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A move in the making. Each step is a point, as a player would click it: the man to move, unless one is placed, then
 * its target, and then each man to take. A pass has no steps, and so is whole from the start.
 *
 * <p>It is immutable, so a step is taken back by keeping the one before. Every step that it offers leads to a legal move.
 */
public final class PartialMove {
    /** A legal move with its steps. One that takes two men may have two ways. */
    private record Way(Move move, List<Integer> steps) {}

    private final Position position;
    private final List<Integer> steps;

    /** The ways that begin with the steps so far. */
    private final List<Way> ways;

    private PartialMove(Position position, List<Integer> steps, List<Way> ways) {
        this.position = position;
        this.steps = steps;
        this.ways = ways;
    }

    /**
     * {@return a move of which no step is made yet}
     *
     * @param position any position; a finished one offers no step and no move
     */
    public static PartialMove in(Position position) {
        List<Way> ways = new ArrayList<>();
        for (Move move : position.moves()) {
            List<Integer> steps = move.isPass()
                    ? List.of()
                    : move.from().isPresent() ? List.of(move.from().getAsInt(), move.to()) : List.of(move.to());
            addWays(position, new Way(move, steps), move.captures(), ways);
        }
        return new PartialMove(position, List.of(), ways);
    }

    /**
     * {@return the move that is under way in a position} No step is made, unless a capture is due in Sanmill's FEN or
     * Malom's line.
     *
     * @param variant the rules
     * @param notation as {@link Variant#position(String)} reads it
     * @throws InvalidInputException if the notation is malformed or the position impossible
     */
    public static PartialMove parse(Variant variant, String notation) {
        try {
            return in(variant.position(notation));
        } catch (CaptureDue due) {
            return due.moveSoFar();
        }
    }

    /** A move does not say which of two men goes first, but taking one can expose or protect the other. */
    private static void addWays(Position position, Way begun, int victimsLeft, List<Way> ways) {
        if (victimsLeft == 0) {
            ways.add(begun);
            return;
        }
        int taken = begun.move.captures() ^ victimsLeft;
        int takeable = position.variant().takeable(position.waiter() ^ taken);
        for (int rest = victimsLeft & takeable; rest != 0; rest &= rest - 1) {
            int victim = Integer.numberOfTrailingZeros(rest);
            addWays(position, new Way(begun.move, plus(begun.steps, victim)), victimsLeft ^ 1 << victim, ways);
        }
    }

    private static List<Integer> plus(List<Integer> steps, int point) {
        List<Integer> longer = new ArrayList<>(steps);
        longer.add(point);
        return List.copyOf(longer);
    }

    /** {@return the position before the move} */
    public Position position() {
        return position;
    }

    /** {@return the points chosen so far, in order} */
    public List<Integer> steps() {
        return steps;
    }

    /** {@return the points that may be chosen next, in reading order; none once the move is whole} */
    public List<Integer> nextSteps() {
        return List.of(ways.stream()
                .filter(way -> way.steps.size() > steps.size())
                .map(way -> way.steps.get(steps.size()))
                .distinct()
                .sorted()
                .toArray(Integer[]::new));
    }

    /**
     * {@return this move after one more step}
     *
     * @param point one of {@link #nextSteps()}
     * @throws InvalidInputException if it is not
     */
    public PartialMove step(int point) {
        List<Integer> longer = plus(steps, point);
        List<Way> left = new ArrayList<>(ways);
        left.removeIf(way -> way.steps.size() < longer.size() || way.steps.get(steps.size()) != point);
        if (left.isEmpty()) {
            throw new InvalidInputException("point " + point + " is not among the next steps, " + nextSteps());
        }
        return new PartialMove(position, longer, left);
    }

    /** {@return how many men are still to be taken} That is 0 until the man has reached its target. */
    public int capturesDue() {
        if (ways.isEmpty()) {
            return 0;
        }
        int stepsLeft = ways.get(0).steps.size() - steps.size();
        return stepsLeft <= Integer.bitCount(ways.get(0).move.captures()) ? stepsLeft : 0;
    }

    /** {@return the legal moves that this can still become, in the order of {@link Position#moves()}} */
    public List<Move> moves() {
        return List.of(ways.stream().map(Way::move).distinct().toArray(Move[]::new));
    }

    /** {@return the move once it is whole, or empty while a step remains} */
    public Optional<Move> move() {
        return ways.stream()
                .filter(way -> way.steps.equals(steps))
                .map(Way::move)
                .findFirst();
    }

    /**
     * {@return the steps that remain of a move, in an order that is legal}
     *
     * @param move one of {@link #moves()}
     * @throws InvalidInputException if it is not
     */
    public List<Integer> stepsTo(Move move) {
        return ways.stream()
                .filter(way -> way.move.equals(move))
                .map(way -> way.steps.subList(steps.size(), way.steps.size()))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(move + " is no legal way to go on from " + this));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PartialMove move && position.equals(move.position) && steps.equals(move.steps);
    }

    @Override
    public int hashCode() {
        return 31 * position.hashCode() + steps.hashCode();
    }

    @Override
    public String toString() {
        return position + " " + steps;
    }
}
