package dev.morris.proof;

import dev.morris.InvalidInputException;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.tablebase.Outcome;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The checker's core: plays one side's strategy against every reply. If no position that arises is lost or lacks a
 * legal answer, the side never loses. If also none is drawn and none comes round again, every game ends, and so the
 * side wins.
 *
 * <p>Nothing here recurses, since a forged proof chooses its own depth.
 */
final class Replay {
    private static final long UNSEEN = -1;

    /** In place of a height, for a position on the branch that is being walked. */
    private static final int ON_BRANCH = -1;

    private final Certificate certificate;
    private final Side side;
    private final boolean mustWin;
    private final PositionGraph graph;
    private final long start;
    private final Map<String, Move> parsedMoves = new HashMap<>();

    private int answers;
    private int replies;
    private int endings;

    /** The certificate's symmetries must have passed their check. */
    Replay(Certificate certificate, Side side) {
        this.certificate = certificate;
        this.side = side;
        this.mustWin = certificate.outcome() != Outcome.DRAW;
        this.graph = new PositionGraph(certificate.start().variant(), certificate.symmetries());
        this.start = graph.node(certificate.start().key());
    }

    /** Visits each position that can arise, breadth first, so that the branch to a fault is a shortest one. */
    ProofCheck check() {
        Long2LongMap parents = new Long2LongOpenHashMap(certificate.answers(side));
        parents.defaultReturnValue(UNSEEN);
        LongArrayList queue = listOf(start);
        parents.put(start, start);
        for (int next = 0; next < queue.size(); next++) {
            long key = queue.getLong(next);
            long[] successors;
            try {
                successors = successors(key);
            } catch (InvalidInputException fault) {
                return new ProofCheck.Fails(moves(branchTo(key, parents)), String.valueOf(fault.getMessage()));
            }
            endings += successors.length == 0 ? 1 : 0;
            answers += PositionGraph.turn(key) == side ? successors.length : 0;
            replies += PositionGraph.turn(key) == side ? 0 : successors.length;
            for (long successor : successors) {
                if (parents.putIfAbsent(successor, key) == UNSEEN) {
                    queue.add(successor);
                }
            }
        }
        return mustWin ? checkForCycles() : new ProofCheck.Holds(answers, replies, endings, List.of());
    }

    /** Where the answer or every reply leads. It throws if the position is a fault of the strategy. */
    private long[] successors(long key) {
        if (PositionGraph.turn(key) != side) {
            long[] all = graph.successors(key);
            return all.length > 0 ? all : ending(position(key));
        }
        Position position = position(key);
        if (position.isOver()) {
            return ending(position);
        }
        String answer = certificate.answer(key);
        if (answer == null) {
            throw new InvalidInputException(side + " has no answer in " + position);
        }
        try {
            return new long[] {
                graph.node(position.play(parsedMoves.computeIfAbsent(answer, position::move))
                        .key())
            };
        } catch (InvalidInputException illegal) {
            throw new InvalidInputException(
                    side + " cannot play the answer given in " + position + ": " + illegal.getMessage());
        }
    }

    /** A finished game has no successors. It throws unless the result is good enough for the side. */
    private long[] ending(Position position) {
        Optional<Side> winner = position.result().flatMap(Result::winner);
        if (winner.isPresent() ? winner.get() != side : mustWin) {
            throw new InvalidInputException(
                    side + (winner.isPresent() ? " has lost in " : " has only drawn in ") + position);
        }
        return new long[0];
    }

    /** A depth-first walk that looks for a cycle. It also finds each position's height: the most plies that can follow. */
    private ProofCheck checkForCycles() {
        Long2IntMap heights = new Long2IntOpenHashMap();
        LongArrayList stack = listOf(start);
        LongArrayList branch = new LongArrayList();
        while (!stack.isEmpty()) {
            long key = stack.topLong();
            if (!heights.containsKey(key)) {
                heights.put(key, ON_BRANCH);
                branch.push(key);
                for (long successor : successors(key)) {
                    if (heights.get(successor) == ON_BRANCH) {
                        branch.push(successor);
                        return new ProofCheck.Fails(
                                moves(branch),
                                "the position " + position(successor)
                                        + " comes round again, so the game need never end");
                    }
                    stack.push(successor);
                }
            } else if (heights.get(stack.popLong()) == ON_BRANCH) {
                int height = 0;
                for (long successor : successors(key)) {
                    height = Math.max(height, 1 + heights.get(successor));
                }
                heights.put(branch.popLong(), height);
            }
        }
        return new ProofCheck.Holds(answers, replies, endings, moves(longestBranch(heights)));
    }

    private LongArrayList longestBranch(Long2IntMap heights) {
        LongArrayList branch = listOf(start);
        for (int height = heights.get(start) - 1; height >= 0; height--) {
            for (long successor : successors(branch.topLong())) {
                if (heights.get(successor) == height) {
                    branch.push(successor);
                    break;
                }
            }
        }
        return branch;
    }

    private LongArrayList branchTo(long end, Long2LongMap parents) {
        LongArrayList branch = listOf(end);
        while (branch.topLong() != start) {
            branch.push(parents.get(branch.topLong()));
        }
        Collections.reverse(branch);
        return branch;
    }

    /** The moves that lead from the certificate's own start through these positions, or their mirror images. */
    private List<Move> moves(LongArrayList branch) {
        List<Move> moves = new ArrayList<>();
        Position position = certificate.start();
        for (int ply = 1; ply < branch.size(); ply++) {
            for (Move move : position.moves()) {
                if (graph.node(position.play(move).key()) == branch.getLong(ply)) {
                    moves.add(move);
                    position = position.play(move);
                    break;
                }
            }
        }
        return moves;
    }

    private static LongArrayList listOf(long key) {
        return new LongArrayList(new long[] {key});
    }

    private Position position(long key) {
        return PositionGraph.position(certificate.start().variant(), key);
    }
}
