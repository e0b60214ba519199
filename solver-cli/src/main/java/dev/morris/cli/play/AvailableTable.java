package dev.morris.cli.play;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.cli.options.TableOption;
import dev.morris.play.Opponent;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whatever table there is for a command that can play without one: the usual one, or else the bundled endings. It is
 * opened or solved when first wanted, but a file that the user names is opened at once, so that a bad one is refused.
 */
public final class AvailableTable implements AutoCloseable {
    private final TableOption option;
    private final Variant variant;
    private @Nullable Tablebase table;

    /** Why the usual table is missing, once that is known. */
    private @Nullable RuntimeException unsolved;

    public AvailableTable(TableOption option, Variant variant) {
        this.option = option;
        this.variant = variant;
        this.table = option.path().isPresent() ? option.open(variant) : null;
    }

    /** The usual table, or else the bundled endings, or else empty. */
    public Optional<Tablebase> any() {
        if (table == null && unsolved == null) {
            try {
                table = option.open(variant);
            } catch (TableException e) {
                if (e.reason() != TableException.Reason.NOT_SOLVED) {
                    throw e;
                }
                unsolved = e;
                table = Tablebase.endings(variant).orElse(null);
            } catch (InvalidInputException tooLongForATable) {
                unsolved = tooLongForATable;
            }
        }
        return Optional.ofNullable(table);
    }

    public Optional<Tablebase> holding(Position position) {
        return any().filter(found -> found.holds(position));
    }

    /** Why no table holds a position, with the command that solves it; or empty if one does. */
    Optional<String> whyMissing(Position position) {
        try {
            holding(position).orElseGet(this::usual).probe(position);
            return Optional.empty();
        } catch (TableException e) {
            if (e.reason() != TableException.Reason.NOT_SOLVED) {
                throw e;
            }
            return Optional.of(option.explain(e));
        } catch (InvalidInputException tooLongForATable) {
            return Optional.of(String.valueOf(tooLongForATable.getMessage()));
        }
    }

    /** The usual table, and never the bundled endings. If there is none, it throws the failure that says how to make it. */
    Tablebase usual() {
        Optional<Tablebase> found = any();
        if (unsolved != null) {
            throw unsolved;
        }
        return found.orElseThrow();
    }

    /** The opponent with the table, if it reads one, for a game from this position. */
    public Opponent equip(Opponent opponent, Position start) {
        if (opponent.needsTable()) {
            return opponent.withTable(holding(start).orElseGet(this::usual));
        }
        return opponent.readsTable() ? any().map(opponent::withTable).orElse(opponent) : opponent;
    }

    @Override
    public void close() {
        if (table != null) {
            table.close();
        }
    }
}
