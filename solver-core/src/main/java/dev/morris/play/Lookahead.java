package dev.morris.play;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.util.List;

/** How a person judges a move: by looking a few plies ahead, without a table, and counting the men. */
final class Lookahead {
    static final int GLANCE = 2;
    static final int THOUGHT = 4;

    /** More than any lead in men. */
    private static final int WON = 100;

    private static final int UNBOUNDED = 2 * WON;

    private Lookahead() {}

    /** The moves that look best. Of the draw rules, it sees only a draw that the move itself brings about. */
    static List<Move> bestMoves(Game game, int plies) {
        Position position = game.position();
        return Best.of(position.moves(), move -> {
            Game next = game.play(move);
            return next.isOver() && !next.position().isOver() ? 0 : score(next.position(), plies);
        });
    }

    /** How a move looks to its maker, who sees so many plies with this one: the higher the better. */
    static int score(Position afterMove, int plies) {
        return -search(afterMove, plies - 1, -UNBOUNDED, UNBOUNDED);
    }

    /** Alpha-beta negamax. A loss with more plies left to look is a nearer one, and so worse. */
    private static int search(Position position, int plies, int alpha, int beta) {
        if (position.isOver()) {
            return -WON - plies;
        }
        if (plies == 0) {
            return men(position, position.turn())
                    - men(position, position.turn().opponent());
        }
        int best = alpha;
        for (Move move : position.moves()) {
            best = Math.max(best, -search(position.play(move), plies - 1, -beta, -best));
            if (best >= beta) {
                break;
            }
        }
        return best;
    }

    private static int men(Position position, Side side) {
        return Integer.bitCount(position.men(side)) + position.inHand(side);
    }
}
