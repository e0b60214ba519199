package dev.morris.bitboard;

import java.util.ArrayList;
import java.util.List;

/** How men move in one variant. Positions are relative to the side to move: its men are the mover's. */
public final class Mechanics {
    /** No position has more moves: 32 slides, each with 9 men to take. */
    public static final int MAX_MOVES = 288;

    private final int[] neighbours;
    private final Mills mills;
    private final int allPoints;
    private final int men;
    private final boolean captures;
    private final boolean flying;
    private final int bannedOpenings;

    /** Without captures, a mill ends the game. */
    public Mechanics(int[] neighbours, int[] mills, int men, boolean captures, boolean flying, int bannedOpenings) {
        this.neighbours = neighbours.clone();
        this.mills = new Mills(mills);
        this.allPoints = (1 << neighbours.length) - 1;
        this.men = men;
        this.captures = captures;
        this.flying = flying;
        this.bannedOpenings = bannedOpenings;
    }

    /** The same game, with other numbers for its points. */
    public Mechanics renumbered(Renumbering numbers) {
        int[] newNeighbours = new int[neighbours.length];
        for (int point = 0; point < neighbours.length; point++) {
            newNeighbours[Integer.numberOfTrailingZeros(numbers.apply(1 << point))] = numbers.apply(neighbours[point]);
        }
        int[] newMills = mills.all();
        for (int mill = 0; mill < newMills.length; mill++) {
            newMills[mill] = numbers.apply(newMills[mill]);
        }
        return new Mechanics(newNeighbours, newMills, men, captures, flying, numbers.apply(bannedOpenings));
    }

    public Symmetries deriveSymmetries() {
        return new Symmetries(neighbours, mills.all());
    }

    /** Writes the legal moves, packed and in reading order, and returns how many there are. */
    public int moves(int mover, int waiter, int moverHand, int[] out) {
        if (isDefeated(mover, waiter, moverHand)) {
            return 0;
        }
        int empty = allPoints & ~(mover | waiter);
        if (moverHand > 0) {
            int banned = empty == allPoints ? bannedOpenings : 0;
            return land(PackedMove.NONE, empty & ~banned, mover, waiter, out, 0);
        }
        boolean flies = flies(Integer.bitCount(mover));
        int count = 0;
        for (int rest = mover; rest != 0; rest &= rest - 1) {
            int from = Integer.numberOfTrailingZeros(rest);
            count = land(from, flies ? empty : empty & neighbours[from], mover ^ 1 << from, waiter, out, count);
        }
        return count;
    }

    private int land(int from, int targets, int staying, int waiter, int[] out, int count) {
        for (int rest = targets; rest != 0; rest &= rest - 1) {
            int to = Integer.numberOfTrailingZeros(rest);
            int victims = closesMill(staying | 1 << to, to) ? takeable(waiter) : 0;
            if (victims == 0) {
                out[count++] = PackedMove.of(from, to, PackedMove.NONE);
            }
            for (; victims != 0; victims &= victims - 1) {
                out[count++] = PackedMove.of(from, to, Integer.numberOfTrailingZeros(victims));
            }
        }
        return count;
    }

    /** Whether {@link #moves} would find any. */
    public boolean hasMove(int mover, int waiter, int moverHand) {
        if (isDefeated(mover, waiter, moverHand)) {
            return false;
        }
        int reach = moverHand > 0 || flies(Integer.bitCount(mover)) ? allPoints : 0;
        for (int rest = mover; rest != 0; rest &= rest - 1) {
            reach |= neighbours[Integer.numberOfTrailingZeros(rest)];
        }
        return (reach & ~(mover | waiter)) != 0;
    }

    /** Whether the mover has lost for a reason other than being blocked. */
    public boolean isDefeated(int mover, int waiter, int moverHand) {
        return captures ? Integer.bitCount(mover) + moverHand < Material.FEWEST_MEN : mills.milled(waiter) != 0;
    }

    /** Whether a game could have gone on to this turn: where a line ends the game, the mover has none. */
    public boolean mayMove(int mover) {
        return captures || mills.milled(mover) == 0;
    }

    public boolean closesMill(int menAfterMove, int to) {
        return (mills.milled(menAfterMove) >>> to & 1) != 0;
    }

    /** The men that a mill may take: those outside mills, or all when there are none. */
    public int takeable(int waiter) {
        if (!captures) {
            return 0;
        }
        int loose = waiter & ~mills.milled(waiter);
        return loose != 0 ? loose : waiter;
    }

    /** Whether a side with an empty hand and this many men may move to any empty point. */
    public boolean flies(int menOnBoard) {
        return flying && menOnBoard == Material.FEWEST_MEN;
    }

    /** Whether the numbers of men allow the mover a capture. */
    public boolean canCapture(Material material) {
        return captures && material.waiter() > 0 && material.moverAfterMove() >= mills.smallest();
    }

    /** Every material that a game can go on from, the start's first. */
    public List<Material> materials() {
        List<Material> found = new ArrayList<>();
        boolean[] seen = new boolean[Material.KEYS];
        found.add(new Material(0, 0, men, men));
        for (int next = 0; next < found.size(); next++) {
            Material material = found.get(next);
            visit(material.afterQuietMove(), seen, found);
            if (canCapture(material)) {
                visit(material.afterCapture(), seen, found);
            }
        }
        return found;
    }

    private static void visit(Material material, boolean[] seen, List<Material> found) {
        if (!material.moverHasTooFew() && !seen[material.key()]) {
            seen[material.key()] = true;
            found.add(material);
        }
    }

    public int points() {
        return neighbours.length;
    }

    public int allPoints() {
        return allPoints;
    }

    public int neighbours(int point) {
        return neighbours[point];
    }

    public int milled(int men) {
        return mills.milled(men);
    }

    public int completeMills(int men) {
        return mills.complete(men);
    }

    public boolean captures() {
        return captures;
    }

    public int bannedOpenings() {
        return bannedOpenings;
    }
}
