package dev.morris.store;

import dev.morris.TableException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the sound sectors of a damaged table, so that a solve need only redo the others. */
final class Salvage {
    private static final int SEARCH_WINDOW = 1 << 20;

    private Salvage() {}

    /** The rules that a damaged file still states, or null. The signature or the commit may be what is damaged. */
    static @Nullable StoredRules rules(TableSource source) {
        for (int version = Signature.VERSION; version > 0; version--) {
            try {
                return StoredRules.read(source, version, statedLength(source));
            } catch (TableException notThisVersion) {
                // No version's rules read as another's, and with a wrong length their checksum fails.
            }
        }
        return null;
    }

    private static int statedLength(TableSource source) {
        int position = StoredRules.POSITION - Format.CHECKSUM_BYTES - Character.BYTES;
        return ByteBuffer.wrap(source.read(position, Character.BYTES)).getChar();
    }

    /**
     * The sectors of these rules whose checksums all hold. Unlike any other table, it may lack some that they lead to.
     */
    static TableFile soundSectors(TableSource source, StoredRules rules) {
        @Nullable
        SectorHeader[] headers = new SectorHeader[rules.index().sectors().size()];
        int found = 0;
        // A header of format 1 is not tied to its rules, and a search could find another table's. So there, only the
        // unbroken chain of headers from the start is believed.
        boolean searches = rules.version() > 1;
        long position = StoredRules.POSITION + (searches ? 0L : statedLength(source));
        for (SectorHeader header;
                (header = searches ? search(source, rules, position) : at(source, rules, position)) != null; ) {
            boolean sound = isSound(source, header);
            if (sound && headers[header.sector().id()] == null) {
                headers[header.sector().id()] = header;
                found++;
            }
            // Bytes may be missing from a damaged sector, so its length is no guide to the next.
            position = sound || !searches ? header.end() : header.indexPosition();
        }
        return new TableFile(source, rules, new Commit(source.length(), found, 0), headers);
    }

    private static boolean isSound(TableSource source, SectorHeader header) {
        try {
            new StoredSector(source, header).verify();
            return true;
        } catch (TableException damage) {
            return false;
        }
    }

    private static @Nullable SectorHeader at(TableSource source, StoredRules rules, long position) {
        try {
            return SectorHeader.read(source, rules, position);
        } catch (TableException damage) {
            return null;
        }
    }

    /** The first header from a position on, known by its checksum. */
    private static @Nullable SectorHeader search(TableSource source, StoredRules rules, long from) {
        long length = source.length();
        for (long start = from; start + SectorHeader.BYTES <= length; start += SEARCH_WINDOW) {
            byte[] window = source.read(start, (int) Math.min(SEARCH_WINDOW + SectorHeader.BYTES - 1, length - start));
            for (int at = 0; at + SectorHeader.BYTES <= window.length; at++) {
                if (rules.index().sector(window[at], window[at + 1], window[at + 2], window[at + 3]) != null
                        && Format.checksumHolds(
                                SectorHeader.keyed(Arrays.copyOfRange(window, at, at + SectorHeader.BYTES), rules))) {
                    return at(source, rules, start + at);
                }
            }
        }
        return null;
    }
}
