package dev.morris.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.TableException;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.store.AdaptiveCodec;
import dev.morris.store.Coding;
import dev.morris.store.Format;
import dev.morris.store.Resealing;
import dev.morris.store.StripDecoder;
import dev.morris.store.TableFile;
import dev.morris.text.Text;

/**
 * A Jazzer target: any file opens and decodes, or is refused as a table. Checksums would stop nearly every input at the
 * door, so each is tried a second time with its checksums mended. The fixtures make a good first corpus.
 */
public final class TableFuzzer {
    private static final AdaptiveCodec CODEC = new AdaptiveCodec();
    private static final StripDecoder STRIPS = new StripDecoder();
    private static final byte[] CODES = new byte[Format.BLOCK_CELLS];

    private TableFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        read(input);
        read(Resealing.mended(input));
    }

    private static void read(byte[] file) {
        try (TableFile table = TableFile.of("input", file)) {
            for (Sector sector : table.index().sectors()) {
                if (table.has(sector) && table.coding() == Coding.ADAPTIVE) {
                    CODEC.read(table.stored(sector), Format.blocks(sector) - 1, PackedValue.NOT_LOST, CODES, 0);
                } else if (table.has(sector)) {
                    STRIPS.readBlock(table.stored(sector), 0, CODES);
                    STRIPS.loss(table.stored(sector), sector.size() - 1);
                }
            }
        } catch (TableException refusal) {
            assertEquals(Text.printable(refusal.getMessage()), refusal.getMessage());
        }
    }
}
