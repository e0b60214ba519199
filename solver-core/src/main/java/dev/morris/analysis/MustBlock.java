package dev.morris.analysis;

import static dev.morris.rules.Variant.THREE;

import dev.morris.rules.Position;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.List;
import java.util.Optional;

/** The claim that two enemy men on an open line must always be blocked. */
final class MustBlock {
    static final Claim CLAIM = new Claim(
            "must-block",
            "In three, when the opponent has two on a line and its third point is empty, and there is no win at once,"
                    + " every move that does not fill such a point loses.",
            "Take every reachable, unfinished position of three in which the waiting side has two men on a line whose"
                    + " third point is empty, and the mover has no win in 1. Every move to any other point must lose.",
            List.of(THREE),
            evidence -> new MustBlock(evidence.table(THREE)).test(evidence));

    private final Tablebase table;

    private MustBlock(Tablebase table) {
        this.table = table;
    }

    private boolean test(EvidenceBuilder evidence) {
        Positions all = Positions.reachable(THREE);
        long cases = all.count(this::applies);
        long exceptions = all.count(this::isException);
        long exceptionsWhilePlacing = all.count(position ->
                isException(position) && position.inHand(position.turn().opponent()) > 0);
        evidence.fact("The advice applies in " + evidence.count("cases", cases) + " positions, and fails in "
                + evidence.count("counterexamples", exceptions) + ". The opponent still has a man to place in "
                + evidence.count("counterexamplesWithEnemyManInHand", exceptionsWhilePlacing) + " of those.");
        ShortestGame.reaching(THREE, this::isException).ifPresent(game -> {
            Position position = game.position();
            RatedMove escape = escape(position).orElseThrow();
            evidence.line(
                    position.turn() + " need not block here: " + escape.move() + " is a " + escape.value() + ".",
                    THREE,
                    game.moves());
        });
        return exceptions == 0;
    }

    private boolean isException(Position position) {
        return escape(position).isPresent();
    }

    private boolean applies(Position position) {
        return !position.isOver()
                && pointsToBlock(position) != 0
                && !table.probe(position).equals(Value.win(1));
    }

    /** The best move that goes against the advice and does not lose. */
    private Optional<RatedMove> escape(Position position) {
        if (!applies(position)) {
            return Optional.empty();
        }
        int points = pointsToBlock(position);
        return table.moves(position).stream()
                .filter(rated -> (points >> rated.move().to() & 1) == 0)
                .filter(rated -> rated.value().outcome() != Outcome.LOSS)
                .findFirst();
    }

    private static int pointsToBlock(Position position) {
        int enemy = position.men(position.turn().opponent());
        int points = 0;
        for (int line : THREE.board().mills()) {
            if (Integer.bitCount(line & enemy) == 2) {
                points |= line & ~enemy;
            }
        }
        return points & ~position.men(position.turn());
    }
}
