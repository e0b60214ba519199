package dev.morris.bitboard;

import org.jspecify.annotations.Nullable;

/**
 * A variant's rules, compiled: the one place that knows its moves, un-moves, endings, materials and symmetries.
 * Positions are relative to the side to move, the <em>mover</em>; the other side is the <em>waiter</em>. Thread-safe.
 */
public final class Mechanics {
    private final Graph graph;
    private final Options options;
    private final Start start;
    private final int bannedOpenings;
    private final int bannedPlacements;
    private final Mills mills;
    private final int smallestMill;
    private final int allPoints;
    private final boolean hops;

    // Each is derived on first use. A race derives it twice, and its fields are final.
    private @Nullable Permutations symmetries;
    private @Nullable Materials materials;
    private @Nullable Edges edges;

    /** Men hop wherever the graph has a hop. The bans are bitboards. */
    public Mechanics(Graph graph, Options options, Start start, int bannedOpenings, int bannedPlacements) {
        this.start = start;
        this.graph = graph;
        this.options = options;
        this.bannedOpenings = bannedOpenings;
        this.bannedPlacements = bannedPlacements;
        this.mills = new Mills(graph.mills());
        this.smallestMill = mills.smallest();
        this.allPoints = (1 << graph.points()) - 1;
        this.hops = !graph.equals(graph.withoutHops());
    }

    /** The mechanics of a {@code Variant}, whose exported class must not show them. */
    public static Mechanics of(Object variant) {
        return VariantAccess.installed().mechanics(variant);
    }

    /** The same game, with its points renumbered by one permutation. The symmetries keep their order. */
    public Mechanics renumbered(Permutations numbering) {
        Mechanics renumbered = new Mechanics(
                graph.renumbered(numbering.map(0)),
                options,
                start.renumbered(numbering),
                numbering.apply(0, bannedOpenings),
                numbering.apply(0, bannedPlacements));
        renumbered.symmetries = numbering.inverses().then(symmetries()).then(numbering);
        return renumbered;
    }

    /** The same moves and materials, with the symmetries that a set start breaks. Values do not depend on the start. */
    public Mechanics ignoringStart() {
        if ((start.mover() | start.waiter()) == 0) {
            return this;
        }
        Mechanics ignoring = new Mechanics(graph, options, start, bannedOpenings, bannedPlacements);
        ignoring.symmetries = SymmetrySearch.group(graph, bannedOpenings, bannedPlacements);
        return ignoring;
    }

    /** Whether every position with empty hands has the same moves under both. */
    public boolean endsLike(Mechanics other) {
        return graph.equals(other.graph) && options.ofEndings().equals(other.options.ofEndings());
    }

    /** Lists the legal moves of a {@link PackedPosition}. */
    public int moves(long position, MoveList out) {
        return moves(
                PackedPosition.mover(position),
                PackedPosition.waiter(position),
                PackedPosition.moverHand(position),
                out);
    }

    /** Lists the legal moves, placements first and then in reading order, and returns how many there are. */
    public int moves(int mover, int waiter, int moverHand, MoveList out) {
        out.clear();
        if (defeat(mover, waiter, moverHand) != Ending.NONE) {
            return 0;
        }
        int occupied = mover | waiter;
        if (allows(Action.PLACE, moverHand)) {
            addMoves(PackedMove.NONE, placements(occupied), mover, waiter, out);
        }
        if (allows(Action.MOVE, moverHand)) {
            boolean flies = flies(Integer.bitCount(mover), moverHand);
            for (int rest = mover; rest != 0; rest &= rest - 1) {
                int from = Integer.numberOfTrailingZeros(rest);
                addMoves(from, targets(from, occupied, flies), mover ^ 1 << from, waiter, out);
            }
        }
        if (out.size() == 0 && whenBlocked(Integer.bitCount(occupied)) == Ending.NONE) {
            out.add(PackedMove.PASS);
        }
        return out.size();
    }

    /** Adds the moves of one man to each target, while the mover's other men stay. */
    private void addMoves(int from, int targets, int staying, int waiter, MoveList out) {
        for (int rest = targets; rest != 0; rest &= rest - 1) {
            int to = Integer.numberOfTrailingZeros(rest);
            switch (taken(staying | 1 << to, to, waiter)) {
                case 0 -> out.add(PackedMove.of(from, to, PackedMove.NONE));
                case 1 -> addSingleCaptures(from, to, waiter, out);
                default -> addDoubleCaptures(from, to, waiter, out);
            }
        }
    }

    private void addSingleCaptures(int from, int to, int waiter, MoveList out) {
        for (int rest = takeable(waiter); rest != 0; rest &= rest - 1) {
            out.add(PackedMove.of(from, to, Integer.numberOfTrailingZeros(rest)));
        }
    }

    private void addDoubleCaptures(int from, int to, int waiter, MoveList out) {
        for (int rest = waiter; rest != 0; rest &= rest - 1) {
            int first = Integer.numberOfTrailingZeros(rest);
            for (int later = rest & (rest - 1); later != 0; later &= later - 1) {
                int second = Integer.numberOfTrailingZeros(later);
                if (canTake(1 << first | 1 << second, waiter)) {
                    out.add(PackedMove.of(from, to, first, second));
                }
            }
        }
    }

    /** Whether {@link #moves} would list this move. */
    public boolean isLegal(int move, int mover, int waiter, int moverHand) {
        if (defeat(mover, waiter, moverHand) != Ending.NONE || !allows(PackedMove.action(move), moverHand)) {
            return false;
        }
        int occupied = mover | waiter;
        if (move == PackedMove.PASS) {
            return isBlocked(mover, waiter, moverHand) && whenBlocked(Integer.bitCount(occupied)) == Ending.NONE;
        }
        int from = PackedMove.from(move);
        int to = PackedMove.to(move);
        int targets = from == PackedMove.NONE
                ? placements(occupied)
                : (mover >>> from & 1) == 0 ? 0 : targets(from, occupied, flies(Integer.bitCount(mover), moverHand));
        int victims = PackedMove.captures(move);
        return (targets >>> to & 1) != 0
                && Integer.bitCount(victims) == taken(PackedMove.moverAfter(move, mover), to, waiter)
                && canTake(victims, waiter);
    }

    /** Lists the moves without a capture that can have led here, each backwards: from the waiter's man to its origin. */
    public int quietUnmoves(int mover, int waiter, int waiterHand, MoveList out) {
        out.clear();
        if (!allows(Action.MOVE, waiterHand)) {
            return 0;
        }
        boolean flies = flies(Integer.bitCount(waiter), waiterHand);
        int quietMen = mostTaken(mover) == 0 ? waiter : waiter & ~milled(waiter);
        for (int rest = quietMen; rest != 0; rest &= rest - 1) {
            int to = Integer.numberOfTrailingZeros(rest);
            for (int origins = targets(to, mover | waiter, flies); origins != 0; origins &= origins - 1) {
                out.add(PackedMove.of(to, Integer.numberOfTrailingZeros(origins), PackedMove.NONE));
            }
        }
        if (isLegal(PackedMove.PASS, /* mover= */ waiter, /* waiter= */ mover, waiterHand)) {
            out.add(PackedMove.PASS);
        }
        return out.size();
    }

    /** Whether a side with so many men in hand may place, or may move. */
    public boolean allows(Action action, int moverHand) {
        return action == Action.PLACE ? moverHand > 0 : moverHand == 0 || options.moveWhilePlacing();
    }

    /** Where a man may be placed. A variant's men all fit, so a side with one in hand is never blocked. */
    public int placements(int occupied) {
        return allPoints & ~(occupied | bannedPlacements(occupied == 0));
    }

    public int bannedOpenings() {
        return bannedOpenings;
    }

    /** Where no man may be placed. On the empty board, that includes the banned openings. */
    public int bannedPlacements(boolean onEmptyBoard) {
        return bannedPlacements | (onEmptyBoard ? bannedOpenings : 0);
    }

    /** Where a man can go. Slides, hops and flights can all be made backwards, so it can also have come from there. */
    public int targets(int from, int occupied, boolean flies) {
        int reach = flies ? allPoints : graph.neighbours(from);
        for (int rest = hops ? graph.neighbours(from) & occupied : 0; rest != 0; rest &= rest - 1) {
            reach |= graph.landings(from, Integer.numberOfTrailingZeros(rest));
        }
        return reach & ~occupied;
    }

    public boolean flies(int menOnBoard, int menInHand) {
        return options.flying() && menOnBoard + menInHand == Material.FEWEST_MEN;
    }

    /** Whether a man can reach a point that no edge leads to, by a hop or a flight, when the mover has this material. */
    public boolean leaps(Material material) {
        return hops || flies(material.mover(), material.moverHand());
    }

    /** An upper bound on the slides, hops and flights of a position. Moves that differ only in a capture count once. */
    public int mostMoves(Material material) {
        int toEveryEmptyPoint = material.mover() * (points() - material.mover() - material.waiter());
        if (flies(material.mover(), material.moverHand())) {
            return toEveryEmptyPoint;
        }
        // Two points that a slide or hop joins give at most one move, and each such pair is seen from both ends.
        int ends = 0;
        for (int from = 0; from < points(); from++) {
            int around = graph.neighbours(from);
            ends += Integer.bitCount(around | targets(from, around, false));
        }
        return Math.min(toEveryEmptyPoint, ends / 2);
    }

    /** How many men a move takes that has brought a man to {@code to}. */
    public int taken(int moverAfter, int to, int waiter) {
        if ((milled(moverAfter) >>> to & 1) == 0) {
            return 0;
        }
        int most = mostTaken(waiter);
        return most == 2 && (milledTwice(moverAfter) >>> to & 1) == 0 ? 1 : most;
    }

    /** How many of these men a double mill would take: 0, 1 or 2. That does not depend on which is taken first. */
    public int mostTaken(int waiter) {
        int first = Integer.lowestOneBit(takeable(waiter));
        return first == 0 ? 0 : options.takenByDoubleMill() == 2 && takeable(waiter ^ first) != 0 ? 2 : 1;
    }

    /** The most men that an action can take, as far as the numbers of men tell. */
    public int mostTaken(Material material, Action action) {
        // A double mill needs at least one man more than a single one.
        int spare = material.moverAfter(action) - smallestMill;
        int most = !options.captures() || spare < 0 ? 0 : spare == 0 ? 1 : options.takenByDoubleMill();
        return Math.min(most, material.waiter());
    }

    /** The men that a mill may take. */
    public int takeable(int waiter) {
        if (!options.captures()) {
            return 0;
        }
        int loose = options.millsProtect() ? waiter & ~milled(waiter) : waiter;
        return loose == 0 && options.protectionLapses() ? waiter : loose;
    }

    /** Whether these men can be taken one after the other, in some order. */
    public boolean canTake(int victims, int waiter) {
        for (int rest = victims == 0 ? 0 : victims & takeable(waiter); rest != 0; rest &= rest - 1) {
            if (canTake(victims ^ (rest & -rest), waiter ^ (rest & -rest))) {
                return true;
            }
        }
        return victims == 0;
    }

    /** Why the game is over in a position, or {@link Ending#NONE} if it has a move. */
    public Ending ending(int mover, int waiter, int moverHand) {
        Ending defeat = defeat(mover, waiter, moverHand);
        return defeat == Ending.NONE && isBlocked(mover, waiter, moverHand)
                ? whenBlocked(Integer.bitCount(mover | waiter))
                : defeat;
    }

    /** Whether the mover has lost to a line or to captures, whatever moves its men would have. */
    private Ending defeat(int mover, int waiter, int moverHand) {
        if (options.captures()) {
            return Material.areTooFew(Integer.bitCount(mover) + moverHand) ? Ending.TOO_FEW_MEN : Ending.NONE;
        }
        return hasWon(waiter) ? Ending.LINE : Ending.NONE;
    }

    /** Whether these men have ended the game with a mill. Their side can then not be the one to move. */
    public boolean hasWon(int men) {
        return !options.captures() && milled(men) != 0;
    }

    private boolean isBlocked(int mover, int waiter, int moverHand) {
        if (moverHand > 0) {
            return false;
        }
        boolean flies = flies(Integer.bitCount(mover), 0);
        for (int rest = mover; rest != 0; rest &= rest - 1) {
            if (targets(Integer.numberOfTrailingZeros(rest), mover | waiter, flies) != 0) {
                return false;
            }
        }
        return true;
    }

    /** What becomes of a side that cannot move, with so many men on the board; {@link Ending#NONE} is a pass. */
    public Ending whenBlocked(int menOnBoard) {
        return options.fullBoardDraws() && menOnBoard == points() ? Ending.FULL_BOARD : options.whenBlocked();
    }

    /** Those of one side's men that stand in a complete mill. */
    public int milled(int men) {
        return mills.milled(men);
    }

    /** Those that stand in two complete mills or more. */
    public int milledTwice(int men) {
        return mills.milledTwice(men);
    }

    /** The permutations of the points that keep every rule, or a subgroup if there are too many. */
    public Permutations symmetries() {
        Permutations group = symmetries;
        if (group == null) {
            group = (start.mover() | start.waiter()) == 0
                    ? SymmetrySearch.group(graph, bannedOpenings, bannedPlacements)
                    : SymmetrySearch.group(graph, bannedOpenings, bannedPlacements, start.mover(), start.waiter());
            symmetries = group;
        }
        return group;
    }

    public Materials materials() {
        Materials found = materials;
        if (found == null) {
            found = new Materials(this, start);
            materials = found;
        }
        return found;
    }

    public Edges edges() {
        Edges found = edges;
        if (found == null) {
            found = new Edges(graph);
            edges = found;
        }
        return found;
    }

    public Start start() {
        return start;
    }

    public Graph graph() {
        return graph;
    }

    public Options options() {
        return options;
    }

    public int points() {
        return graph.points();
    }

    public int allPoints() {
        return allPoints;
    }
}
