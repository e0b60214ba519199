package dev.morris.tablebase;

import dev.morris.TableException;
import dev.morris.bitboard.Material;
import dev.morris.bitboard.Mechanics;
import dev.morris.bitboard.MoveList;
import dev.morris.bitboard.PackedPosition;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The tables that answer for one variant, the preferred one first. A table holds all that follows a position which it
 * holds, so one source answers the whole of a question.
 */
final class Sources {
    final Variant variant;
    final Mechanics mechanics;
    private final ValueSource[] all;

    Sources(Variant variant, List<? extends ValueSource> all) {
        this.variant = variant;
        this.mechanics = Mechanics.of(variant);
        this.all = all.toArray(new ValueSource[0]);
    }

    List<ValueSource> all() {
        return List.of(all);
    }

    /**
     * A caller's bitboards as a {@link PackedPosition}. Only if they fail a few bit tests is a position created, because
     * its full check throws an error that names the cause.
     */
    @SuppressWarnings("EnumOrdinal")
    long pack(int white, int black, Side turn, int whiteHand, int blackHand) {
        long position = PackedPosition.of(white, black, turn == Side.BLACK, whiteHand, blackHand);
        int mover = PackedPosition.mover(position);
        int misfits = (white & black) | ((white | black) & ~mechanics.allPoints()) | ((whiteHand | blackHand) & ~15);
        int turns = mechanics
                .materials()
                .turns(
                        Integer.bitCount(mover),
                        Integer.bitCount(PackedPosition.waiter(position)),
                        PackedPosition.moverHand(position),
                        PackedPosition.waiterHand(position));
        if (misfits != 0 || (turns >>> turn.ordinal() & 1) == 0 || mechanics.hasWon(mover)) {
            variant.position(white, black, turn, whiteHand, blackHand);
        }
        return position;
    }

    /** Here and below, a material is given by its key. A side that has lost its men needs no table. */
    boolean holds(int material) {
        return Material.moverHasTooFew(material) || find(material) != null;
    }

    @Nullable
    ValueSource find(int material) {
        for (ValueSource source : all) {
            Sector sector = source.index.sector(material);
            if (sector != null && source.holds(sector)) {
                return source;
            }
        }
        return null;
    }

    ValueSource require(int material) {
        ValueSource source = find(material);
        if (source == null) {
            throw notSolved(Material.ofKey(material));
        }
        return source;
    }

    TableException notSolved(Material men) {
        OptionalInt maxMen =
                men.hasMenInHand() ? OptionalInt.empty() : OptionalInt.of(Math.max(men.mover(), men.waiter()));
        return new TableException(
                (all.length == 0 ? "no table of " + variant + " holds " : all[0].description() + " does not hold ")
                        + men,
                maxMen);
    }

    /** The code of a position. On the empty board it follows from the moves, if the table bans other openings. */
    int code(long position) {
        int material = PackedPosition.material(position);
        if (Material.moverHasTooFew(material)) {
            return PackedValue.LOST;
        }
        ValueSource source = require(material);
        if (!isEmptyBoard(material) || source.index.mechanics().bannedOpenings() == mechanics.bannedOpenings()) {
            return source.code(position);
        }
        int code = PackedValue.LOST;
        for (int next : codesAfterMoves(position)) {
            code = PackedValue.withMoveTo(code, next);
        }
        return code;
    }

    /** Null if no source holds the position. */
    @Nullable
    Outcome outcome(long position) {
        int material = PackedPosition.material(position);
        ValueSource source = find(material);
        if (source == null || isEmptyBoard(material)) {
            return holds(material) ? Outcome.ofCode(code(position)) : null;
        }
        Sector sector = Objects.requireNonNull(source.index.sector(material));
        return source.outcome(sector, sector.cell(position));
    }

    private static boolean isEmptyBoard(int material) {
        return (material & Material.key(15, 15, 0, 0)) == 0;
    }

    /** The code of the position after each move, in the order of {@link Position#moves()}. */
    int[] codesAfterMoves(long position) {
        int material = PackedPosition.material(position);
        if (Material.moverHasTooFew(material)) {
            return new int[0];
        }
        ValueSource source = require(material);
        MoveList moves = new MoveList();
        int[] codes = new int[mechanics.moves(position, moves)];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = source.code(PackedPosition.after(position, moves.get(i)));
        }
        return codes;
    }

    boolean isComplete() {
        for (Material material : mechanics.materials().all()) {
            if (find(material.key()) == null) {
                return false;
            }
        }
        return true;
    }

    List<SectorSummary> summaries() {
        List<SectorSummary> summaries = new ArrayList<>();
        for (Material men : mechanics.materials().all()) {
            ValueSource source = find(men.key());
            Sector sector = source == null ? null : source.index.sector(men);
            if (source != null && sector != null) {
                summaries.add(SectorSummary.of(
                        men,
                        isEmptyBoard(men.key())
                                ? countEmptyBoard(men)
                                : source.longCodes(sector).exact(sector, source.outcomeCounts(sector))));
            }
        }
        summaries.sort(SectorSummary.ORDER);
        return List.copyOf(summaries);
    }

    private OutcomeCounts countEmptyBoard(Material men) {
        int code = code(PackedPosition.of(0, 0, /* blackMoves= */ false, men.moverHand(), men.waiterHand()));
        return code == PackedValue.DRAW
                ? new OutcomeCounts(0, 1, 0, 0, 0)
                : PackedValue.isLoss(code) ? new OutcomeCounts(0, 0, 1, 0, code) : new OutcomeCounts(1, 0, 0, code, 0);
    }
}
