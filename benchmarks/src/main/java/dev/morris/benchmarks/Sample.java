package dev.morris.benchmarks;

import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.play.Level;
import dev.morris.rules.Game;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded positions of {@code six} to work on: too many for a branch predictor to learn, and in no useful order. */
public enum Sample {
    /** From games in which each move is Easy's or Hard's, by the toss of a coin. */
    GAMES {
        @Override
        void addSome(List<Position> positions, Random random) {
            Tablebase six = Tablebase.of(Variant.SIX);
            for (Game game = Game.of(Variant.SIX); !game.isOver() && game.plies() < LONGEST_GAME; ) {
                positions.add(game.position());
                Level level = random.nextBoolean() ? Level.EASY : Level.HARD;
                game = game.play(level.choose(six, game, random.nextLong()));
            }
        }
    },

    /** Any cell of the table, as likely as any other, under any symmetry. */
    RANDOM {
        @Override
        void addSome(List<Position> positions, Random random) {
            List<Sector> sectors = Index.of(Variant.SIX).sectors();
            int cell = random.nextInt((int) Sector.cells(sectors));
            int found = 0;
            while (cell >= sectors.get(found).size()) {
                cell -= sectors.get(found++).size();
            }
            Position position = position(sectors.get(found), cell, random);
            positions.add(position.transform(random.nextInt(Variant.SIX.board().symmetryCount())));
        }
    };

    static final int SIZE = 1 << 16;

    private static final int LONGEST_GAME = 60;

    abstract void addSome(List<Position> positions, Random random);

    Position[] positions() {
        Random random = new Random(1);
        List<Position> positions = new ArrayList<>();
        while (positions.size() < SIZE) {
            addSome(positions, random);
        }
        Collections.shuffle(positions, random);
        // Read afresh, so that the objects lie in memory in the order of their use.
        return positions.stream()
                .limit(SIZE)
                .map(position -> Variant.SIX.position(position.toString()))
                .toArray(Position[]::new);
    }

    private static Position position(Sector sector, int cell, Random random) {
        int hand = sector.material().moverHand();
        int waiterHand = sector.material().waiterHand();
        boolean whiteMoves = hand == 0 ? random.nextBoolean() : hand == waiterHand;
        return whiteMoves
                ? Variant.SIX.position(sector.mover(cell), sector.waiter(cell), Side.WHITE, hand, waiterHand)
                : Variant.SIX.position(sector.waiter(cell), sector.mover(cell), Side.BLACK, waiterHand, hand);
    }
}
