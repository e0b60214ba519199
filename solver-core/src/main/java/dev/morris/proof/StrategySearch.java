package dev.morris.proof;

import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds a small strategy for one side, breadth first. A move into a position whose replies are already answered costs
 * nothing, so it comes first. Otherwise the side takes a move of the best value, and among those one that leaves few
 * replies and puts its men where they have often stood, which makes later lines meet.
 */
final class StrategySearch {
    /** The answer in each position. */
    record Strategy(LongArrayList keys, List<String> moves) {
        void addTo(Certificate.Builder certificate) {
            for (int i = 0; i < keys.size(); i++) {
                certificate.answer(keys.getLong(i), moves.get(i));
            }
        }
    }

    private final Tablebase tablebase;
    private final Mechanics rules;
    private final Keys keys;
    private final Side side;
    private final boolean mustWin;

    /** The positions with this side to move, in the order found. */
    private final LongArrayList faced = new LongArrayList();

    private final LongSet known = new LongOpenHashSet();

    /** The positions that the answers lead to, with the other side to move. */
    private final LongSet covered = new LongOpenHashSet();

    private final Long2IntOpenHashMap usesOfFormation = new Long2IntOpenHashMap();
    private final Map<Integer, String> notations = new HashMap<>();
    private final MoveList placements = new MoveList();

    // Of the position that is being answered.
    private final MoveList moves = new MoveList();
    private final LongArrayList successors = new LongArrayList();

    StrategySearch(Tablebase tablebase, Keys keys, Side side, boolean mustWin) {
        this.tablebase = tablebase;
        this.rules = Mechanics.of(tablebase.variant());
        this.keys = keys;
        this.side = side;
        this.mustWin = mustWin;
    }

    /** It stops once it has more answers than a certificate takes. */
    Strategy from(Position start) {
        Strategy strategy = new Strategy(new LongArrayList(), new ArrayList<>());
        cover(keys.of(start));
        for (int next = 0; next < faced.size() && strategy.keys.size() <= Certificate.MOST_ANSWERS; next++) {
            long key = faced.getLong(next);
            if (keys.moves(key, moves) > 0) {
                int choice = choose(key);
                strategy.keys.add(key);
                strategy.moves.add(notation(key, choice));
                cover(successors.getLong(choice));
            }
        }
        return strategy;
    }

    private void cover(long key) {
        if (Keys.turn(key) == side) {
            if (known.add(key)) {
                faced.add(key);
            }
        } else if (covered.add(key)) {
            usesOfFormation.addTo(formation(key), 1);
            for (long reply : keys.successors(key)) {
                cover(reply);
            }
        }
    }

    private int choose(long key) {
        successors.clear();
        for (int i = 0; i < moves.size(); i++) {
            long successor = keys.after(key, moves.get(i));
            successors.add(successor);
            // What is covered is safe, but a winner must also come nearer to the end.
            if (covered.contains(successor) && (!mustWin || keepsValue(value(key), successor))) {
                return i;
            }
        }
        Value value = value(key);
        int choice = 0;
        int leastCost = Integer.MAX_VALUE;
        for (int i = 0; i < successors.size(); i++) {
            int cost = cost(successors.getLong(i));
            if (cost < leastCost && keepsValue(value, successors.getLong(i))) {
                choice = i;
                leastCost = cost;
            }
        }
        return choice;
    }

    private boolean keepsValue(Value before, long after) {
        return value(after).plies().orElse(-1) == before.plies().orElse(0) - 1;
    }

    /** One reply fewer is worth as much as a formation that has been used twice as often. */
    private int cost(long defence) {
        return replies(defence) + Integer.numberOfLeadingZeros(usesOfFormation.get(formation(defence)));
    }

    /** Once the men are placed, a move counts once whatever it takes, which saves listing the moves. */
    private int replies(long defence) {
        if (Keys.hand(defence, side.opponent()) > 0) {
            return keys.moves(defence, placements);
        }
        int men = Keys.men(defence, side.opponent());
        int occupied = men | Keys.men(defence, side);
        boolean flies = rules.flies(Integer.bitCount(men), 0);
        int replies = 0;
        for (int rest = men; rest != 0; rest &= rest - 1) {
            replies += Integer.bitCount(rules.targets(Integer.numberOfTrailingZeros(rest), occupied, flies));
        }
        return replies;
    }

    private int formation(long key) {
        return keys.leastImage(Keys.men(key, side));
    }

    private String notation(long key, int choice) {
        return notations.computeIfAbsent(
                moves.get(choice),
                move -> Keys.position(tablebase.variant(), key)
                        .moves()
                        .get(choice)
                        .toString());
    }

    private Value value(long key) {
        return tablebase.probe(
                Keys.men(key, Side.WHITE),
                Keys.men(key, Side.BLACK),
                Keys.turn(key),
                Keys.hand(key, Side.WHITE),
                Keys.hand(key, Side.BLACK));
    }
}
