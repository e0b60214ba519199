package dev.morris.analysis;

import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A position that a {@link PositionQuery} found. It reads the table when asked, so the table must still be open. */
public final class PositionRow {
    private final Tablebase tablebase;
    private final Position position;
    private final int weight;

    // Each is found on first use. A race finds it twice, and it is immutable.
    private @Nullable Value value;
    private @Nullable List<RatedMove> moves;

    PositionRow(Tablebase tablebase, Position position, int weight) {
        this.tablebase = tablebase;
        this.position = position;
        this.weight = weight;
    }

    /** {@return the position} */
    public Position position() {
        return position;
    }

    /** {@return how many positions the row stands for: 1, unless the query is canonical} */
    public int weight() {
        return weight;
    }

    /** {@return the value for the side to move} */
    public Value value() {
        Value probed = value;
        if (probed == null) {
            probed = tablebase.probe(position);
            value = probed;
        }
        return probed;
    }

    /** {@return every legal move with its value, best first} */
    public List<RatedMove> moves() {
        List<RatedMove> rated = moves;
        if (rated == null) {
            rated = tablebase.moves(position);
            moves = rated;
        }
        return rated;
    }

    /** {@return whether both hands are empty, the game is not over, and the mover would fare better by not moving} */
    public boolean isZugzwang() {
        if (position.inHand(Side.WHITE) + position.inHand(Side.BLACK) > 0) {
            return false;
        }
        Outcome moving = value().outcome();
        if (moving == Outcome.WIN || position.isOver()) {
            return false;
        }
        Outcome forOtherSide = tablebase
                .probe(
                        position.men(Side.WHITE),
                        position.men(Side.BLACK),
                        position.turn().opponent(),
                        0,
                        0)
                .outcome();
        return forOtherSide == Outcome.LOSS || (forOtherSide == Outcome.DRAW && moving == Outcome.LOSS);
    }

    void forEachImage(Consumer<PositionRow> action) {
        for (Position image : new WeightedPosition(position, weight).images()) {
            action.accept(new PositionRow(tablebase, image, 1));
        }
    }

    int movesWith(Outcome outcome) {
        int count = 0;
        for (RatedMove move : moves()) {
            count += move.value().outcome() == outcome ? 1 : 0;
        }
        return count;
    }
}
