package dev.morris.analysis;

import dev.morris.analysis.SectorGraph.Node;
import dev.morris.bitboard.Action;
import dev.morris.bitboard.Edges;
import dev.morris.bitboard.Material;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.PackedMove;
import dev.morris.bitboard.Permutations;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.rules.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds the positions that play from the start can reach, by flooding a bitmap of the index's cells.
 *
 * <p>The start and the rules share their symmetries, so either all images of a position are reachable or none is.
 * Colours are not symmetric, as White starts, so a cell has a bit for each side to move; both are flooded together.
 * Finding a position's cell costs more than making a move, and the moves of one row lead to the same positions several
 * times over. So a row's moves are gathered first, and each position that they lead to is looked up once.
 */
final class Reachable {
    private final Mechanics mechanics;
    private final Permutations symmetries;
    private final Edges edges;
    private final Landings placed = new Landings();
    private final Landings moved = new Landings();

    // The row that is being swept.
    private int waiter;
    private long openEdges;
    private boolean places;
    private boolean moves;
    private boolean leaps;

    private Reachable(Mechanics mechanics) {
        this.mechanics = mechanics;
        this.symmetries = mechanics.symmetries();
        this.edges = mechanics.edges();
    }

    /** The reachable cells with the wanted headcounts, finished games included, from the start onwards. */
    static List<Layer> layers(Index index, Predicate<Headcount> wanted) {
        List<Node> nodes = SectorGraph.of(index);
        List<Layer> layers = new ArrayList<>();
        for (Node node : nodes) {
            for (Side turn : Layer.turns(node.sector)) {
                if (wanted.test(Layer.headcount(node.sector.material(), turn))) {
                    node.need();
                    layers.add(new Layer(node.sector, turn, node.reached));
                }
            }
        }
        if (!layers.isEmpty()) {
            new Reachable(index.mechanics())
                    .flood(nodes.stream().filter(Node::isNeeded).toList());
        }
        return layers;
    }

    /** The earliest node goes first, so that later ones gather many cells for each sweep. */
    private void flood(List<Node> nodes) {
        List<Turns> followed =
                nodes.stream().map(node -> new Turns(node.sector.size())).toList();
        nodes.get(0).reach(0, 0, Turns.WHITE);
        for (int next = 0; next < nodes.size(); next++) {
            if (nodes.get(next).stale) {
                sweep(nodes.get(next), followed.get(next));
                next = -1;
            }
        }
    }

    private void sweep(Node node, Turns followed) {
        node.stale = false;
        for (int cell = node.reached.nextNotIn(followed, 0); cell < node.sector.size(); ) {
            startRow(node.sector, cell);
            cell = gatherRow(node, followed, cell);
            follow(node, Action.PLACE, placed);
            follow(node, Action.MOVE, moved);
        }
    }

    private void startRow(Sector sector, int cell) {
        Material men = sector.material();
        waiter = sector.waiter(cell);
        openEdges = edges.avoiding(waiter);
        boolean over = men.moverHasTooFew() || mechanics.hasWon(waiter);
        places = !over && sector.allows(Action.PLACE);
        moves = !over && sector.allows(Action.MOVE);
        leaps = mechanics.leaps(men);
        placed.start(mechanics.allPoints() ^ waiter, places ? men.mover() + 1 : 0);
        moved.start(mechanics.allPoints() ^ waiter, men.mover());
    }

    /** Gathers the moves of the new cells from one to the end of its row, and returns the next new cell. */
    private int gatherRow(Node node, Turns followed, int first) {
        int row = first / node.sector.columns();
        int stabiliser = node.sector.waiters().stabiliser(row);
        int cell = first;
        for (int end = (row + 1) * node.sector.columns();
                cell < end;
                cell = node.reached.nextNotIn(followed, cell + 1)) {
            int turns = node.reached.get(cell) & ~followed.get(cell);
            followed.add(cell, turns);
            gatherCell(node, node.sector.mover(cell), stabiliser, turns);
        }
        return cell;
    }

    private void gatherCell(Node node, int mover, int stabiliser, int turns) {
        int least = mover;
        for (int rest = stabiliser & ~1; rest != 0; rest &= rest - 1) {
            least = Math.min(least, symmetries.apply(Integer.numberOfTrailingZeros(rest), mover));
        }
        if (least != mover) {
            node.reach(least, waiter, turns);
            return;
        }
        long halves = (turns & Turns.WHITE) | (long) (turns & Turns.BLACK) << 31;
        if (places) {
            land(placed, mover, mechanics.placements(mover | waiter), halves);
        }
        if (moves && !(leaps ? gatherLeaps(node.sector.material(), mover, halves) : gatherSlides(mover, halves))) {
            Node next = node.after(Action.MOVE, 0);
            if (next != null
                    && mechanics.isLegal(
                            PackedMove.PASS,
                            mover,
                            waiter,
                            node.sector.material().moverHand())) {
                next.reach(waiter, mover, Turns.opponents(turns));
            }
        }
    }

    /** This and {@link #gatherLeaps} return whether any man can move. */
    private boolean gatherSlides(int mover, long halves) {
        long slides = edges.leaving(mover) & openEdges;
        for (long rest = slides; rest != 0; rest &= rest - 1) {
            int ends = edges.ends(Long.numberOfTrailingZeros(rest));
            moved.add(mover ^ ends, (ends & ~mover) * halves);
        }
        return slides != 0;
    }

    private boolean gatherLeaps(Material men, int mover, long halves) {
        boolean flies = mechanics.flies(men.mover(), men.moverHand());
        int allTargets = 0;
        for (int rest = mover; rest != 0; rest &= rest - 1) {
            int targets = mechanics.targets(Integer.numberOfTrailingZeros(rest), mover | waiter, flies);
            land(moved, mover ^ (rest & -rest), targets, halves);
            allTargets |= targets;
        }
        return allTargets != 0;
    }

    private static void land(Landings landings, int staying, int targets, long halves) {
        for (int rest = targets; rest != 0; rest &= rest - 1) {
            landings.add(staying | (rest & -rest), (rest & -rest) * halves);
        }
    }

    private void follow(Node node, Action action, Landings landings) {
        Node quiet = node.after(action, 0);
        boolean canTake = mechanics.mostTaken(waiter) > 0;
        for (int i = 0; i < landings.size(); i++) {
            int men = landings.men(i);
            long points = landings.points(i);
            int closers = canTake ? mechanics.milled(men) : 0;
            if (quiet != null) {
                quiet.reach(waiter, men, nextTurns(points, ~closers));
            }
            if (nextTurns(points, closers) != 0) {
                followCaptures(node, action, men, points);
            }
        }
    }

    private void followCaptures(Node node, Action action, int men, long points) {
        int takingTwo = mechanics.mostTaken(waiter) == 2 ? mechanics.milledTwice(men) : 0;
        int afterOne = nextTurns(points, mechanics.milled(men) ^ takingTwo);
        int afterTwo = nextTurns(points, takingTwo);
        Node oneFewer = afterOne == 0 ? null : node.after(action, 1);
        Node twoFewer = afterTwo == 0 ? null : node.after(action, 2);
        for (int first = mechanics.takeable(waiter); first != 0; first &= first - 1) {
            int left = waiter ^ (first & -first);
            if (oneFewer != null) {
                oneFewer.reach(left, men, afterOne);
            }
            if (twoFewer != null) {
                for (int second = mechanics.takeable(left); second != 0; second &= second - 1) {
                    twoFewer.reach(left ^ (second & -second), men, afterTwo);
                }
            }
        }
    }

    /** Who moves next, after the moves that landed among some points. */
    private static int nextTurns(long landed, int among) {
        int byWhite = (int) landed & among;
        int byBlack = (int) (landed >>> 32) & among;
        return (-byWhite >>> 31) * Turns.BLACK | (-byBlack >>> 31) * Turns.WHITE;
    }
}
