package dev.morris.retrograde;

import dev.morris.bitboard.Material;
import dev.morris.index.Sector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The order in which sectors are solved, and when each may leave memory.
 *
 * <p>A move takes a man out of the game, or out of a hand, or slides. So fewest men in the game first, and then fewest
 * in hand, solves each sector after those it leads to. Between the two, sectors go by White's share of the men: each
 * such chain of placements frees the chain it captures into as it goes, which keeps {@code nine} to a fifth of its size.
 */
public final class Schedule {
    /**
     * What happens between two checkpoints.
     *
     * @param restored sectors that an earlier solve stored and this step needs
     * @param solved one placing sector, or the one or two sliding sectors that lead into each other
     * @param released sectors that no later step needs
     */
    public record Step(List<Sector> restored, List<Sector> solved, List<Sector> released) {}

    private static final class FewestMenFirst implements Comparator<Sector> {
        @Override
        public int compare(Sector a, Sector b) {
            return Integer.compare(order(a.material()), order(b.material()));
        }

        private static int order(Material men) {
            int inHand = men.moverHand() + men.waiterHand();
            int whiteOnBoard = inHand % 2 == 0 ? men.mover() : men.waiter();
            int whiteInHand = men.waiterHand();
            int all = men.mover() + men.waiter() + inHand;
            return all << 16 | (whiteOnBoard + whiteInHand) << 8 | inHand;
        }
    }

    private final List<Step> steps = new ArrayList<>();

    /**
     * Plans to solve some sectors; any that they lead to and that is not among them must be stored.
     *
     * @param keepAll whether every sector stays in memory
     */
    public Schedule(List<Sector> unsolved, boolean keepAll) {
        List<Sector> order = new ArrayList<>(unsolved);
        order.sort(new FewestMenFirst());
        Map<Sector, Step> lastUse = new HashMap<>();
        Set<Sector> present = new LinkedHashSet<>();
        for (Sector sector : order) {
            if (present.contains(sector)) {
                continue;
            }
            Sector partner = sector.material().isPlacing() ? sector : sector.afterQuietMove();
            List<Sector> solved = partner.equals(sector) ? List.of(sector) : List.of(sector, partner);
            Step step = new Step(new ArrayList<>(), solved, new ArrayList<>());
            present.addAll(solved);
            for (Sector one : solved) {
                for (Sector next : one.successors()) {
                    lastUse.put(next, step);
                    if (present.add(next)) {
                        step.restored().add(next);
                    }
                }
            }
            steps.add(step);
        }
        for (Sector sector : present) {
            Step last = lastUse.get(sector);
            if (last != null && !keepAll) {
                last.released().add(sector);
            }
        }
    }

    public List<Step> steps() {
        return steps;
    }

    /** The most bytes that the sectors and the work on them take at once. */
    public long peakBytes() {
        long held = 0;
        long peak = 0;
        for (Step step : steps) {
            for (Sector sector : step.restored()) {
                held += sector.size();
                peak = Math.max(peak, held + Sector.cells(sector.successors()) + Captures.bytes(sector));
            }
            Sector first = step.solved().get(0);
            held += Sector.cells(step.solved());
            peak = Math.max(
                    peak,
                    held + (first.material().isPlacing() ? Captures.bytes(first) : SlidingPair.workingBytes(first)));
            held -= Sector.cells(step.released());
        }
        return peak;
    }
}
