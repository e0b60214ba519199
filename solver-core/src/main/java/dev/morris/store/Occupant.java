package dev.morris.store;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.index.Index;
import dev.morris.rules.Variant;
import dev.morris.text.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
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
    static final Occupant NOTHING_TO_KEEP = new Occupant(null, null, null);

    /** No small variant's table is this large. */
    private static final long MOST_BYTES_DISCARDED = 64 << 20;

    /**
     * Refuses a file that may not be replaced.
     *
     * @param keepComplete whether a complete table of these rules is continued too
     * @param isDraft whether the file is only what a killed solve left beside its path
     */
    static Occupant of(Path file, StoredRules wanted, boolean keepComplete, boolean isDraft) {
        if (isDraft && Files.isSymbolicLink(file)) {
            throw refusal(Reason.NOT_A_TABLE, Text.printable(file.toString()) + " is a link");
        }
        try {
            return sound(TableFile.openForSolve(file), wanted.index(), keepComplete, isDraft);
        } catch (TableException e) {
            return switch (e.reason()) {
                case MISSING, EMPTY -> NOTHING_TO_KEEP;
                case TRUNCATED, CORRUPT -> damaged(file, wanted, isDraft, e);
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
            return continued ? new Occupant(table, null, null) : NOTHING_TO_KEEP;
        } finally {
            if (!continued) {
                table.close();
            }
        }
    }

    private static Occupant damaged(Path file, StoredRules wanted, boolean isDraft, TableException damage) {
        Source source = Source.openForSolve(file);
        StoredRules stated = Salvage.rules(source);
        boolean other = stated != null
                && !stated.index().variant().equals(wanted.index().variant());
        TableFile sound = other ? null : Salvage.soundSectors(source, stated != null ? stated : wanted);
        boolean ours = sound != null && (stated != null || !sound.held().isEmpty());
        if (ours && !isDraft) {
            return new Occupant(null, sound, damage.getMessage());
        }
        // A draft is written over, so its sectors cannot be copied; but hours of work must not go in silence.
        boolean costly = ours
                ? wanted.index().isLarge()
                        && !Objects.requireNonNull(sound).held().isEmpty()
                : stated != null ? stated.index().isLarge() : source.length() > MOST_BYTES_DISCARDED;
        source.close();
        if (costly) {
            throw refusal(
                    damage.reason(),
                    damage.getMessage()
                            + (ours ? ", though a solve to its own path would keep its sound sectors" : ""));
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
