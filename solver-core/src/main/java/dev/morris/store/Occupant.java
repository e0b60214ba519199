package dev.morris.store;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.index.Index;
import dev.morris.rules.Variant;
import dev.morris.text.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a solve finds in a file that it would write.
 *
 * @param continued a sound table of the same rules to add to
 * @param salvaged the sound sectors of a damaged table of the same rules
 * @param damage what is wrong with the file, if it is a damaged table
 */
record Occupant(
        @Nullable TableFile continued,
        @Nullable TableFile salvaged,
        @Nullable String damage) {
    private static final Occupant REPLACEABLE = new Occupant(null, null, null);

    /**
     * Refuses a file that may not be replaced.
     *
     * @param keepComplete whether a complete table of these rules is continued too
     * @param isDraft whether the file is only what a killed solve left beside its path
     */
    static Occupant of(Path file, Index index, boolean keepComplete, boolean isDraft) {
        if (isDraft && Files.isSymbolicLink(file)) {
            throw refusal(Reason.NOT_A_TABLE, Text.printable(file.toString()) + " is a link");
        }
        try {
            return sound(TableFile.openForSolve(file), index, keepComplete, isDraft);
        } catch (TableException e) {
            return switch (e.reason()) {
                case MISSING, EMPTY -> REPLACEABLE;
                case TRUNCATED, CORRUPT -> damaged(file, index, e);
                default -> throw refusal(e.reason(), String.valueOf(e.getMessage()));
            };
        }
    }

    private static Occupant sound(TableFile table, Index index, boolean keepComplete, boolean isDraft) {
        boolean continued = false;
        try {
            Variant found = table.index().variant();
            if (found.equals(index.variant())) {
                table.verify();
                continued = keepComplete || !table.isComplete();
            } else if (!table.held().isEmpty() && (table.index().isLarge() || (!table.isComplete() && !isDraft))) {
                throw new TableException(
                        Reason.OTHER_RULES, "table " + table.name() + " holds work on other rules, named " + found);
            }
            return continued ? new Occupant(table, null, null) : REPLACEABLE;
        } finally {
            if (!continued) {
                table.close();
            }
        }
    }

    private static Occupant damaged(Path file, Index index, TableException damage) {
        Source source = Source.openForSolve(file);
        StoredRules rules = Salvage.rules(source);
        if (rules != null && rules.index().variant().equals(index.variant())) {
            return new Occupant(null, Salvage.soundSectors(source, rules), damage.getMessage());
        }
        source.close();
        if (rules != null && rules.index().isLarge()) {
            throw refusal(damage.reason(), String.valueOf(damage.getMessage()));
        }
        return new Occupant(null, null, damage.getMessage());
    }

    static TableException refusal(Reason reason, String cause) {
        return new TableException(reason, cause + "; a solve leaves it alone: choose another path");
    }

    void close() {
        if (continued != null) {
            continued.close();
        }
        if (salvaged != null) {
            salvaged.close();
        }
    }
}
