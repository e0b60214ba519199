package dev.morris.play;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.List;
import java.util.Optional;

/**
 * A reachable position with exactly one winning move.
 *
 * @param plies the length of the win
 * @param hardness that length, scaled, and up to half as much again if the wrong moves are tempting
 */
record Candidate(Trail trail, int plies, int hardness) {
    static Optional<Candidate> at(Trail trail, Tablebase tablebase) {
        Position position = trail.position;
        Value value = tablebase.probe(position);
        if (value.outcome() != Outcome.WIN) {
            return Optional.empty();
        }
        List<Move> moves = position.moves();
        List<Position> won = moves.stream()
                .map(position::play)
                .filter(next -> tablebase.probe(next).outcome() == Outcome.LOSS)
                .limit(2)
                .toList();
        if (won.size() > 1 || moves.size() == 1) {
            return Optional.empty();
        }
        int plies = value.plies().orElseThrow();
        return Optional.of(new Candidate(trail, plies, plies * (400 + temptation(position, won.get(0)))));
    }

    /** The percentage of wrong moves that look as good as the right one at a glance, and 100 if one looks better. */
    private static int temptation(Position position, Position won) {
        int right = Lookahead.GLANCE.score(won);
        int wrong = 0;
        int tempting = 0;
        boolean outshone = false;
        for (Move move : position.moves()) {
            Position next = position.play(move);
            if (!next.equals(won)) {
                int score = Lookahead.GLANCE.score(next);
                wrong++;
                tempting += score >= right ? 1 : 0;
                outshone |= score > right;
            }
        }
        return 100 * tempting / wrong + (outshone ? 100 : 0);
    }
}
