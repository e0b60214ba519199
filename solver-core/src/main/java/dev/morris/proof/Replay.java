package dev.morris.proof;

import dev.morris.InvalidInputException;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * One depth-first walk over every game that a proof allows, visiting each position once. The stack is explicit, since
 * a forged proof chooses its own depth.
 */
final class Replay {
    private static final int UNSEEN = -2;
    private static final int ON_BRANCH = -1;

    private record Visit(Position position, Iterator<Move> untried) {}

    private final Proof proof;
    private final Side winner;
    private final Deque<Visit> stack = new ArrayDeque<>();
    private final Deque<Move> branch = new ArrayDeque<>();

    /** By position key: the plies that a proved position can still last, or one of the two marks above. */
    private final Long2IntMap heights = new Long2IntOpenHashMap();

    private int answers;
    private int replies;
    private int endings;

    private Replay(Proof proof) {
        this.proof = proof;
        this.winner = proof.start().turn();
        heights.defaultReturnValue(UNSEEN);
    }

    /** Whether the side to move at the proof's start wins by following it, in at most so many plies. */
    static ProofCheck of(Proof proof, int plyLimit) {
        return new Replay(proof).walk(plyLimit);
    }

    private ProofCheck walk(int plyLimit) {
        Optional<String> fault = enter(proof.start());
        while (fault.isEmpty() && !stack.isEmpty()) {
            Visit visit = stack.getLast();
            if (visit.untried().hasNext()) {
                branch.addLast(visit.untried().next());
                fault = enter(visit.position().play(branch.getLast()));
            } else {
                leave(visit.position());
            }
        }
        return fault.isPresent() ? new ProofCheck.Fails(List.copyOf(branch), fault.get()) : within(plyLimit);
    }

    /** Steps into a position, or says why the proof fails there. */
    private Optional<String> enter(Position position) {
        int height = heights.get(position.key());
        if (height == ON_BRANCH) {
            return Optional.of("the position " + position + " comes round again, so the game need never end");
        }
        if (height != UNSEEN) {
            branch.removeLast();
            return Optional.empty();
        }
        Optional<String> fault = faultIn(position);
        if (fault.isEmpty()) {
            descend(position);
        }
        return fault;
    }

    /** A game ends with the side to move beaten, so only the winner's turns can be at fault. */
    private Optional<String> faultIn(Position position) {
        if (position.turn() != winner) {
            return Optional.empty();
        }
        if (position.isOver()) {
            return Optional.of(winner + " has lost in " + position);
        }
        try {
            return proof.answer(position).isPresent()
                    ? Optional.empty()
                    : Optional.of(winner + " has no answer in " + position);
        } catch (InvalidInputException illegal) {
            return Optional.of(winner + " cannot play the answer given in " + position + ": " + illegal.getMessage());
        }
    }

    private void descend(Position position) {
        List<Move> moves = movesToFollow(position);
        if (position.turn() == winner) {
            answers++;
        } else if (moves.isEmpty()) {
            endings++;
        } else {
            replies += moves.size();
        }
        heights.put(position.key(), ON_BRANCH);
        stack.addLast(new Visit(position, moves.iterator()));
    }

    private void leave(Position position) {
        int height = 0;
        for (Move move : movesToFollow(position)) {
            height = Math.max(height, 1 + heightAfter(position, move));
        }
        heights.put(position.key(), height);
        stack.removeLast();
        branch.pollLast();
    }

    private List<Move> movesToFollow(Position position) {
        return position.turn() == winner ? proof.answer(position).stream().toList() : position.moves();
    }

    private int heightAfter(Position position, Move move) {
        return heights.get(position.play(move).key());
    }

    private ProofCheck within(int limit) {
        List<Move> longest = longestBranch();
        return longest.size() > limit
                ? new ProofCheck.Fails(longest, "the win takes more than the " + limit + " plies that a game may last")
                : new ProofCheck.Holds(answers, replies, endings, longest);
    }

    private List<Move> longestBranch() {
        List<Move> longest = new ArrayList<>();
        Position position = proof.start();
        while (!position.isOver()) {
            Position here = position;
            Move move = Collections.max(movesToFollow(here), Comparator.comparingInt(m -> heightAfter(here, m)));
            longest.add(move);
            position = here.play(move);
        }
        return longest;
    }
}
