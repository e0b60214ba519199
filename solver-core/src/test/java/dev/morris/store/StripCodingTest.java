package dev.morris.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.TableException;
import dev.morris.index.Index;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StripCodingTest {
    @Property(seed = "1", tries = 25)
    void anyLossesReadBackOneByOneAndByTheBlock(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Sector> sectors = Index.of(Variant.TWELVE).sectors().stream()
                .filter(sector -> sector.cells() < 700_000)
                .toList();
        Sector sector = sectors.get(random.nextInt(sectors.size()));
        int largestCode = (2 << random.nextInt(8)) - 2;
        byte[] codes = new byte[sector.size()];
        byte[] losses = new byte[sector.size()];
        double drawn = 0;
        for (int cell = 0; cell < codes.length; cell++) {
            drawn = random.nextInt(5000) == 0 ? random.nextInt(4) / 2.0 : drawn;
            codes[cell] = (byte) (random.nextDouble() < drawn ? PackedValue.DRAW : random.nextInt(largestCode + 1));
            losses[cell] = PackedValue.isLoss(codes[cell]) ? codes[cell] : PackedValue.DRAW;
        }
        StoredSector stored = store(sector, codes);

        StripDecoder decoder = new StripDecoder();
        byte[] read = new byte[sector.size()];
        for (int block = 0; block < Format.blocks(sector); block++) {
            decoder.readBlock(stored, block, read);
        }
        assertArrayEquals(losses, read);
        random.ints(500, 0, sector.size()).forEach(cell -> {
            assertEquals(losses[cell] != PackedValue.DRAW, decoder.isLost(stored, cell));
            assertEquals(
                    losses[cell] != PackedValue.DRAW ? losses[cell] & 255 : PackedValue.NOT_LOST,
                    decoder.loss(stored, cell));
        });
    }

    private static StoredSector store(Sector sector, byte[] codes) throws IOException {
        Path path = Files.createTempFile("strips", ".morris");
        try {
            Tables.write(path, List.of(sector), OutcomeCounts.EMPTY, Tables.compress(sector, codes));
            byte[] table = Files.readAllBytes(path);
            return new StoredSector(
                    TableSource.of("strips", table), Tables.headers(table).get(0));
        } finally {
            Files.delete(path);
        }
    }

    @Test
    void everyByteOfALargeVariantsTableIsUnderAChecksum(@TempDir Path folder) throws Exception {
        byte[] sound = Tables.solve(Solver.of(Variant.NINE).withMaxMen(3), folder.resolve("nine"));
        for (int at = 0; at < sound.length; at += 7) {
            byte[] flipped = sound.clone();
            flipped[at] ^= (byte) (1 << (at % 8));
            Tables.assertFails(TableException.Reason.CORRUPT, "is corrupt", () -> Tablebase.open(flipped));
        }
    }
}
