package dev.morris.oracle;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Short ways for tests to come by positions and games. */
public final class Setups {
    private Setups() {}

    /** The bitboard of points such as "a5 c5". */
    public static int points(Variant variant, String names) {
        return words(names).stream()
                .mapToInt(name -> 1 << variant.board().point(name).orElseThrow())
                .sum();
    }

    /** A position with empty hands and White to move. */
    public static Position sliding(Variant variant, String white, String black) {
        return variant.position(points(variant, white), points(variant, black), Side.WHITE, 0, 0);
    }

    public static Game played(Variant variant, String moves) {
        return played(Game.of(variant), moves);
    }

    public static Game played(Game from, String moves) {
        Game game = from;
        for (String move : words(moves)) {
            game = game.play(move);
        }
        return game;
    }

    public static List<String> notation(List<Move> moves) {
        return moves.stream().map(Move::toString).toList();
    }

    /** Positions from random play, finished ones among them. */
    public static Arbitrary<Position> reachable(List<Variant> variants) {
        return Combinators.combine(
                        Arbitraries.of(variants), Arbitraries.integers().between(0, 120), Arbitraries.longs())
                .as((variant, length, seed) -> afterRandomPlay(
                        variant, 1 + length * variant.menPerSide() * variant.menPerSide() / 60, new Random(seed)));
    }

    public static Position afterRandomPlay(Variant variant, int plies, Random random) {
        Position position = variant.start();
        for (int ply = 0; ply < plies && !position.isOver(); ply++) {
            List<Move> moves = position.moves();
            position = position.play(moves.get(random.nextInt(moves.size())));
        }
        return position;
    }

    private static List<String> words(String text) {
        return Arrays.stream(text.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
