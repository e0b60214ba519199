package dev.morris.benchmarks;

import dev.morris.play.Level;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/** Plays seeded matches between the opponents, with alternating colours. Its arguments are a variant and a length. */
public final class Matches {
    private interface Player {
        Move choose(Tablebase tablebase, Game game, long seed);
    }

    private final Tablebase tablebase;
    private final int games;

    private Matches(Tablebase tablebase, int games) {
        this.tablebase = tablebase;
        this.games = games;
    }

    public static void main(String[] args) {
        Variant variant = args.length > 0 ? Variant.named(args[0]) : Variant.SIX;
        Matches matches = new Matches(Tablebase.of(variant), args.length > 1 ? Integer.parseInt(args[1]) : 1000);
        System.out.printf(Locale.ROOT, "%-20s %5s %5s %5s\n", variant, "won", "drawn", "lost");
        matches.play("hard - medium", Level.HARD::choose, Level.MEDIUM::choose);
        matches.play("trapless - medium", trapless(new Random(1)), Level.MEDIUM::choose);
        matches.play("hard - easy", Level.HARD::choose, Level.EASY::choose);
        matches.play("medium - easy", Level.MEDIUM::choose, Level.EASY::choose);
    }

    /** A perfect player that picks among its best moves, and so among its drawing moves, at random. */
    private static Player trapless(Random random) {
        return (tablebase, game, seed) -> {
            List<RatedMove> moves = tablebase.moves(game);
            long best = moves.stream()
                    .filter(move -> move.value().equals(moves.get(0).value()))
                    .count();
            return moves.get(random.nextInt((int) best)).move();
        };
    }

    private void play(String name, Player first, Player second) {
        int won = 0;
        int drawn = 0;
        for (int seed = 1; seed <= games; seed++) {
            Side side = seed % 2 == 1 ? Side.WHITE : Side.BLACK;
            Game game = Game.of(tablebase.variant());
            while (!game.isOver()) {
                game = game.play((game.position().turn() == side ? first : second).choose(tablebase, game, seed));
            }
            Optional<Side> winner = game.result().orElseThrow().winner();
            won += winner.equals(Optional.of(side)) ? 1 : 0;
            drawn += winner.isEmpty() ? 1 : 0;
        }
        System.out.printf(Locale.ROOT, "%-20s %5d %5d %5d\n", name, won, drawn, games - won - drawn);
    }
}
