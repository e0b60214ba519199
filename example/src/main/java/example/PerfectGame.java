package example;

import dev.morris.rules.Game;
import dev.morris.rules.Variant;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;

/** Plays both sides of Six Men's Morris perfectly, after an opening in which Black has gone wrong. */
public final class PerfectGame {
    private PerfectGame() {}

    public static void main(String[] args) {
        Tablebase six = Tablebase.of(Variant.SIX);
        Game game = Game.of(Variant.SIX).play("a5").play("b4");
        while (!game.isOver()) {
            RatedMove best = six.bestMove(game).orElseThrow();
            System.out.println(game.position().turn() + " plays " + best.move() + ": " + best.value());
            game = game.play(best.move());
        }
        System.out.println(game.result().orElseThrow());
    }
}
