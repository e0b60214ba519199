package dev.morris.proof;

import dev.morris.bitboard.Graph;
import dev.morris.bitboard.Mechanics;
import dev.morris.rules.Board;
import dev.morris.rules.Variant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Tests a certificate's symmetries against the board. Steps, hops, mills and bans are all that the rules know of a
 * point, so a permutation that keeps them keeps every value. On purpose, this shares no code with the search that finds
 * a variant's symmetries: see {@link ProofChecker}.
 */
final class SymmetryCheck {
    private SymmetryCheck() {}

    /** Why these are not a group of symmetries of the rules, once the identity is added; or empty if they are. */
    static Optional<String> fault(Variant variant, List<List<Integer>> symmetries) {
        List<Integer> identity =
                IntStream.range(0, variant.board().size()).boxed().toList();
        for (int i = 0; i < symmetries.size(); i++) {
            List<Integer> images = symmetries.get(i);
            Optional<String> broken = images.stream().sorted().toList().equals(identity)
                    ? broken(variant, images)
                    : Optional.of("points");
            if (broken.isPresent()) {
                return Optional.of("symmetry " + (i + 1) + " does not map the " + broken.get() + " onto themselves");
            }
        }
        Set<List<Integer>> group = new HashSet<>(symmetries);
        group.add(identity);
        for (List<Integer> first : symmetries) {
            for (List<Integer> second : symmetries) {
                if (!group.contains(first.stream().map(second::get).toList())) {
                    return Optional.of("the symmetries are no group: two of them make one that is not listed");
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<String> broken(Variant variant, List<Integer> images) {
        Board board = variant.board();
        Graph graph = Mechanics.of(variant).graph();
        for (int from = 0; from < board.size(); from++) {
            if (image(images, board.neighbours(from)) != board.neighbours(images.get(from))) {
                return Optional.of("steps between neighbours");
            }
            for (int over = 0; over < board.size(); over++) {
                if (image(images, graph.landings(from, over)) != graph.landings(images.get(from), images.get(over))) {
                    return Optional.of("hops");
                }
            }
        }
        if (!board.mills().stream().allMatch(mill -> board.mills().contains(image(images, mill)))) {
            return Optional.of("mills");
        }
        int openings = variant.bannedOpenings() | variant.bannedPlacements();
        if (image(images, openings) != openings
                || image(images, variant.bannedPlacements()) != variant.bannedPlacements()) {
            return Optional.of("banned points");
        }
        return Optional.empty();
    }

    private static int image(List<Integer> images, int points) {
        int image = 0;
        for (int point = 0; point < images.size(); point++) {
            image |= (points >>> point & 1) << images.get(point);
        }
        return image;
    }
}
