package dev.morris.proof;

import dev.morris.InvalidInputException;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.PackedPosition;
import dev.morris.bitboard.Permutations;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes down whole strategies from a solution, for {@link ProofChecker} to judge. Thread-safe. */
public final class Prover {
    /** A game this short has a small proof on any board. */
    private static final int FEW_PLIES = 7;

    private Prover() {}

    /**
     * Proves a position's outcome, leaving aside the move limit and the repetition rule. A winner always takes a
     * fastest win. The same values always give the same certificate.
     *
     * <pre>{@code
     * Certificate draw = Prover.prove(Tablebase.of(Variant.SIX), Variant.SIX.start());
     * boolean holds = ProofChecker.check(draw) instanceof ProofCheck.Holds;
     * }</pre>
     *
     * @param tablebase a table that holds the position
     * @param position any position; if its variant has a built-in's name but other rules, the name gains "-custom"
     * @return the certificate, not yet checked
     * @throws InvalidInputException at once if the position {@link #isLarge} and is not decided within 7 plies; or when
     *     the proof passes {@link Certificate#MOST_ANSWERS}
     * @throws dev.morris.TableException if the table does not hold the position, or is damaged
     */
    public static Certificate prove(Tablebase tablebase, Position position) {
        if (isLarge(position) && !(tablebase.holds(position) && isQuick(tablebase.probe(position)))) {
            throw new InvalidInputException("the position is too large to prove: more than "
                    + Text.number(Index.MOST_SMALL_CELLS) + " cells can follow it, and it is not decided within "
                    + FEW_PLIES + " plies");
        }
        Variant variant = position.variant();
        Permutations group = Mechanics.of(variant).symmetries();
        List<List<Integer>> symmetries = IntStream.range(1, group.count())
                .mapToObj(symmetry -> IntStream.range(0, variant.board().size())
                        .mapToObj(point -> group.image(symmetry, point))
                        .toList())
                .toList();
        if (ProofChecker.isMisnamed(variant)) {
            Variant renamed = variant.toBuilder().name(variant + "-custom").build();
            return prove(tablebase, PositionGraph.position(renamed, position.key()), symmetries);
        }
        return prove(tablebase, position, symmetries);
    }

    /**
     * {@return whether more than 2^27 cells of its variant's table can follow a position} Only a quick win or loss can
     * then be proved.
     *
     * @param position any position
     */
    public static boolean isLarge(Position position) {
        Index index = Index.of(position.variant());
        Sector own = index.sector(PackedPosition.material(position.key()));
        if (own == null || !index.isLarge()) {
            return false;
        }
        List<Sector> following = new ArrayList<>(List.of(own));
        for (int next = 0; next < following.size(); next++) {
            following.get(next).successors().stream()
                    .filter(sector -> !following.contains(sector))
                    .forEach(following::add);
        }
        return Sector.cells(following) > Index.MOST_SMALL_CELLS;
    }

    /**
     * Extracts White's strategy in {@code three}: b2, then a fastest win against every reply, with no use of symmetry.
     * The same values always give the same proof, with the earliest positions first.
     *
     * @param three the solution of {@link Variant#THREE}
     * @return the proof, not yet checked
     * @throws dev.morris.TableException if the tablebase is damaged or for other rules
     */
    public static Proof centreWin(Tablebase three) {
        Position start = Variant.THREE.start();
        Map<String, String> strategy = new LinkedHashMap<>();
        prove(three, start, List.of()).forEachAnswer((position, move) -> strategy.put(position.toString(), move));
        return new Proof(start, strategy);
    }

    static Certificate prove(Tablebase tablebase, Position start, List<List<Integer>> symmetries) {
        Outcome outcome = tablebase.probe(start).outcome();
        Certificate.Builder certificate = Certificate.builder(start, outcome);
        symmetries.forEach(certificate::symmetry);
        Certificate.strategists(start, outcome).parallelStream()
                .map(side -> new StrategySearch(
                                tablebase,
                                new PositionGraph(start.variant(), symmetries),
                                side,
                                outcome != Outcome.DRAW)
                        .from(start))
                .toList()
                .forEach(strategy -> strategy.addTo(certificate));
        return certificate.build();
    }

    private static boolean isQuick(Value value) {
        return value.plies().orElse(Integer.MAX_VALUE) <= FEW_PLIES;
    }
}
