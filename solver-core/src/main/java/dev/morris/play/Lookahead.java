package dev.morris.play;

import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Side;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The fixed-depth search of {@link Level#EASY} and {@link Level#MEDIUM}. It is kept apart from {@link AlphaBetaSearch},
 * so that tuning the strengths changes neither these levels' seeded games nor the ranking of puzzles.
 */
enum Lookahead {
    /** Easy: the move and the reply, and only the men count. */
    TWO_PLIES(2, false),
    /** Medium: two moves of each side, and mobility counts too. */
    FOUR_PLIES(4, true);

    /** More than any lead in mobility. */
    private static final int MAN = 100;

    /** More than any lead in men. */
    private static final int WON = 100 * MAN;

    private static final int UNBOUNDED = 2 * WON;

    private final int depth;
    private final boolean countsMobility;

    Lookahead(int depth, boolean countsMobility) {
        this.depth = depth;
        this.countsMobility = countsMobility;
    }

    /** The moves that look best. Of the draw rules, it sees only a draw that the move itself brings about. */
    List<Move> bestMoves(Game game, List<Move> moves, BooleanSupplier timeIsUp) {
        return Argmax.of(moves, move -> score(game.play(move)), timeIsUp);
    }

    private int score(Game afterMove) {
        return afterMove.isOver() && !afterMove.position().isOver() ? 0 : score(afterMove.position());
    }

    /** How a move looks to its maker: the higher the better. */
    int score(Position afterMove) {
        return -search(afterMove, depth - 1, -UNBOUNDED, UNBOUNDED);
    }

    /** Alpha-beta negamax. A loss with more plies left to look is a nearer one, and so worse. */
    private int search(Position position, int plies, int alpha, int beta) {
        if (position.isOver()) {
            return position.result().flatMap(Result::winner).isPresent() ? -WON - plies : 0;
        }
        if (plies == 0) {
            return worth(position, position.turn())
                    - worth(position, position.turn().opponent());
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

    private int worth(Position position, Side side) {
        int men = Integer.bitCount(position.men(side)) + position.inHand(side);
        // Halving makes near misses ties, so that the seed has moves to choose from.
        return MAN * men + (countsMobility ? slides(position, side) / 2 : 0);
    }

    private static int slides(Position position, Side side) {
        int empty = ~(position.men(Side.WHITE) | position.men(Side.BLACK));
        int slides = 0;
        for (int men = position.men(side); men != 0; men &= men - 1) {
            slides +=
                    Integer.bitCount(position.variant().board().neighbours(Integer.numberOfTrailingZeros(men)) & empty);
        }
        return slides;
    }
}
