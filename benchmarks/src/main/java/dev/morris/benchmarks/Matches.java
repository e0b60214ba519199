package dev.morris.benchmarks;

import dev.morris.play.Level;
import dev.morris.play.Opponent;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/**
 * Plays seeded matches between the opponents, with alternating colours.
 *
 * <pre>
 * VARIANT GAMES                  the three levels
 * VARIANT GAMES dial [A:B ...]   each strength against the one below, or the pairs named
 * </pre>
 */
public final class Matches {
    private static final int RANDOM_PLIES = 2;
    private static final int QUIET_PLIES = 100;

    private interface Player {
        Move choose(Game game, long seed);
    }

    private final Variant variant;
    private final int games;

    private Matches(Variant variant, int games) {
        this.variant = variant;
        this.games = games;
    }

    public static void main(String[] args) {
        Variant variant = args.length > 0 ? Variant.named(args[0]) : Variant.SIX;
        Matches matches = new Matches(variant, args.length > 1 ? Integer.parseInt(args[1]) : 1000);
        System.out.printf(Locale.ROOT, "%-20s %5s %5s %5s %6s\n", variant, "won", "drawn", "lost", "points");
        if (args.length <= 2) {
            matches.playLevels();
        }
        for (int strength = 2; args.length == 3 && strength <= Opponent.STRONGEST; strength++) {
            matches.playPair(strength + ":" + (strength - 1));
        }
        for (int i = 3; i < args.length; i++) {
            matches.playPair(args[i]);
        }
    }

    private void playLevels() {
        Player easy = Opponent.of(Level.EASY)::choose;
        Player medium = Opponent.of(Level.MEDIUM)::choose;
        Player hard = Opponent.of(Level.HARD)::choose;
        play("hard - medium", hard, medium, 0, Integer.MAX_VALUE);
        play("trapless - medium", trapless(new Random(1)), medium, 0, Integer.MAX_VALUE);
        play("hard - easy", hard, easy, 0, Integer.MAX_VALUE);
        play("medium - easy", medium, easy, 0, Integer.MAX_VALUE);
    }

    private void playPair(String pair) {
        String[] names = pair.split(":", 2);
        play(
                names[0] + " - " + names[1],
                opponent(names[0])::choose,
                opponent(names[1])::choose,
                RANDOM_PLIES,
                QUIET_PLIES);
    }

    private Opponent opponent(String name) {
        Opponent opponent = Opponent.named(name);
        return Solver.isLarge(variant)
                ? Tablebase.endings(variant).map(opponent::withTable).orElse(opponent)
                : opponent.withTable(Tablebase.of(variant));
    }

    /** A perfect player that picks among its best moves, and so among its drawing moves, at random. */
    private Player trapless(Random random) {
        return (game, seed) -> {
            List<RatedMove> moves = Tablebase.of(variant).moves(game);
            long best = moves.stream()
                    .filter(move -> move.value().equals(moves.get(0).value()))
                    .count();
            return moves.get(random.nextInt((int) best)).move();
        };
    }

    /** Each opening is played from both sides. A game is drawn after so many plies without a capture. */
    private void play(String name, Player first, Player second, int randomPlies, int quietPlies) {
        int won = 0;
        int drawn = 0;
        Random openings = new Random(1);
        Game opening = Game.of(variant);
        for (int seed = 1; seed <= games; seed++) {
            Side side = seed % 2 == 1 ? Side.WHITE : Side.BLACK;
            opening = side == Side.WHITE ? opening(randomPlies, openings) : opening;
            Game game = opening;
            for (int quiet = 0; !game.isOver() && quiet < quietPlies; ) {
                Move move = (game.position().turn() == side ? first : second).choose(game, seed);
                quiet = move.captures() == 0 ? quiet + 1 : 0;
                game = game.play(move);
            }
            Optional<Side> winner = game.result().flatMap(Result::winner);
            won += winner.equals(Optional.of(side)) ? 1 : 0;
            drawn += winner.isEmpty() ? 1 : 0;
        }
        double points = 100 * (won + drawn / 2.0) / games;
        System.out.printf(Locale.ROOT, "%-20s %5d %5d %5d %5.0f%%\n", name, won, drawn, games - won - drawn, points);
    }

    private Game opening(int plies, Random random) {
        Game game = Game.of(variant);
        while (game.plies() < plies) {
            List<Move> moves = game.position().moves();
            game = game.play(moves.get(random.nextInt(moves.size())));
        }
        return game;
    }
}
