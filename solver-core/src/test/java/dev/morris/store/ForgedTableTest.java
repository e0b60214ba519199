package dev.morris.store;

import static dev.morris.store.Tables.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.TableException.Reason;
import dev.morris.index.Index;
import dev.morris.index.LongCodes;
import dev.morris.index.OutcomeCounts;
import dev.morris.index.PackedValue;
import dev.morris.index.Sector;
import dev.morris.oracle.Solving;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Progress;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files whose checksums hold and whose contents are wrong all the same, as a faulty writer would leave them. */
class ForgedTableTest {
    private static final Sector ENDING = Index.of(Variant.FIVE).sector(3, 3, 0, 0);
    private static final int RULES_BYTES = StoredRules.toBytes(ENDING.index()).length;
    private static final int HEADER = StoredRules.POSITION + RULES_BYTES;
    private static final int INDEX = HEADER + SectorHeader.BYTES;

    private Path path;

    @BeforeEach
    void choosePath(@TempDir Path folder) {
        path = folder.resolve("forged");
    }

    private void write(List<Sector> sectors, OutcomeCounts outcomeCounts, byte[]... blocks) throws IOException {
        Tables.write(path, sectors, outcomeCounts, blocks);
    }

    private void assertRefused(Reason reason, String words, int position, int length, Consumer<ByteBuffer> edit)
            throws IOException {
        write(List.of(ENDING), OutcomeCounts.EMPTY, new byte[3]);
        byte[] file = Files.readAllBytes(path);
        ByteBuffer part = ByteBuffer.wrap(Arrays.copyOfRange(file, position, position + length));
        edit.accept(part);
        byte[] sealed = Format.withChecksum(part.position(length - Format.CHECKSUM_BYTES));
        StoredRules rules = StoredRules.ofNewTable(ENDING.index());
        System.arraycopy(position == HEADER ? SectorHeader.keyed(sealed, rules) : sealed, 0, file, position, length);
        assertFails(reason, words, () -> TableFile.of("forged", file));
    }

    @Test
    void impossibleHeadersAreCorruption() throws IOException {
        assertRefused(Reason.CORRUPT, "signature is wrong", 0, Signature.BYTES, part -> part.putInt(8, 0));
        assertRefused(Reason.CORRUPT, "no rules", Commit.POSITION, Commit.BYTES, part -> part.putChar(10, (char) 4));
        assertRefused(Reason.CORRUPT, "sectors end at", Commit.POSITION, Commit.BYTES, part -> part.putLong(0, 40));
        assertRefused(Reason.CORRUPT, "fits no sector", HEADER, SectorHeader.BYTES, part -> part.put(0, (byte) 6));
        for (long blockBytes : new long[] {-1, Format.LONGEST_BLOCK + 1, Long.MAX_VALUE}) {
            assertRefused(Reason.CORRUPT, "fits no", HEADER, SectorHeader.BYTES, part -> part.putLong(30, blockBytes));
        }
    }

    @Test
    void impossibleBlockLengthsAreCorruption() throws IOException {
        int length = Coding.ADAPTIVE.indexBytes(ENDING);
        assertRefused(Reason.CORRUPT, "impossible length", INDEX, length, part -> part.putInt(0, -1));
        assertRefused(Reason.CORRUPT, "impossible length", INDEX, length, part -> part.putInt(0, Integer.MAX_VALUE));
        assertRefused(Reason.CORRUPT, "not add up", INDEX, length, part -> part.putInt(0, Format.LONGEST_BLOCK));
        assertRefused(Reason.CORRUPT, "not add up", INDEX, length, part -> part.putInt(0, 2));
    }

    @Test
    void rulesThatCannotBeReadOrNumberTheCellsOtherwiseAreRefused() throws IOException {
        int at = StoredRules.POSITION;
        int lastLetter = RULES_BYTES - Format.CHECKSUM_BYTES - 2;
        assertRefused(Reason.OTHER_RULES, "move-limit", at, RULES_BYTES, part -> part.put(lastLetter, (byte) 'x'));
        assertRefused(Reason.OTHER_RULES, "another numbering", at, RULES_BYTES, part -> part.put(3, (byte) 9));
        assertRefused(Reason.CORRUPT, "malformed", at, RULES_BYTES, part -> part.put(0, (byte) 2));
        assertRefused(Reason.CORRUPT, "malformed", at, RULES_BYTES, part -> part.put(2, (byte) 255));
    }

    @Test
    void aSectorTwiceOrWithoutThoseItLeadsToIsCorruption() throws IOException {
        write(List.of(ENDING, ENDING), OutcomeCounts.EMPTY, new byte[0]);
        assertFails(Reason.CORRUPT, "3 against 3 men twice", () -> Tablebase.open(path));
        write(List.of(ENDING.index().sector(4, 3, 0, 0)), OutcomeCounts.EMPTY, new byte[0]);
        assertFails(Reason.CORRUPT, "without 3 against 4 men", () -> Tablebase.open(path));
    }

    @ParameterizedTest
    @ValueSource(strings = {"five", "nine"})
    void checkFindsOneWrongValueOrCount(String variant) throws Exception {
        Sector sector = Index.of(Variant.named(variant)).sector(3, 3, 0, 0);
        byte[] codes = Solving.inMemory(List.of(sector))[sector.id()];
        OutcomeCounts outcomeCounts = OutcomeCounts.of(sector, codes, 0, sector.rows());
        write(List.of(sector), outcomeCounts, Tables.compress(sector, codes));
        assertEquals(sector.size(), check());

        write(List.of(sector), outcomeCounts.plus(new OutcomeCounts(1, -1, 0, 0, 0)), Tables.compress(sector, codes));
        assertFails(Reason.CORRUPT, "counts for 3 against 3 men", this::check);

        int cell = codes.length / 2;
        while (!PackedValue.isLoss(codes[cell])
                || sector.weight(cell)
                        < sector.index().pointOrder().symmetries().count()) {
            cell++;
        }
        codes[cell] = (byte) (codes[cell] + 2);
        write(List.of(sector), outcomeCounts, Tables.compress(sector, codes));
        assertFails(Reason.CORRUPT, "contradicts its moves", this::check);
    }

    /** The kernels see only that a cell is long, and a sample would seldom meet it. */
    @Test
    void theCheckOfALargeTableFindsOneWrongLongCode() throws Exception {
        try (TableFile right = TableFile.open(Tables.fixture("long-wins-v3", path.getParent()));
                Appender appender = new Appender(
                        path, Appender.start(path, right.index()), StoredRules.ofNewTable(right.index()))) {
            List<Sector> endings = right.held().stream()
                    .filter(sector -> !sector.material().hasMenInHand())
                    .toList();
            byte[][] codes = Solving.inMemory(endings);
            Sector forged = endings.stream()
                    .filter(sector -> right.longCodes(sector).size() > 0)
                    .findFirst()
                    .orElseThrow();
            for (Sector sector : endings) {
                LongCodes longCodes = right.longCodes(sector);
                appender.addParts(sector, Tables.compress(sector, codes[sector.id()]));
                appender.endSector(
                        sector,
                        right.outcomeCounts(sector),
                        sector.equals(forged) ? withLastLonger(longCodes, sector) : longCodes);
            }
            appender.commit();
        }
        try (Tablebase table = Tablebase.open(path)) {
            assertFails(
                    Reason.CORRUPT,
                    "contradicts its moves",
                    () -> table.withCacheBytes(0).check(Progress.NONE));
        }
    }

    private static LongCodes withLastLonger(LongCodes codes, Sector sector) {
        ByteBuffer bytes = codes.write(ByteBuffer.allocate((int) LongCodes.bytes(codes.size())));
        int last = bytes.capacity() - Integer.BYTES;
        return LongCodes.read(bytes.putInt(last, bytes.getInt(last) + 2).flip(), codes.size(), sector);
    }

    @Test
    void aSampleFindsATableOfWrongValues() throws IOException {
        byte[] allLost = new byte[ENDING.size()];
        Arrays.fill(allLost, (byte) PackedValue.LOST);
        write(List.of(ENDING), OutcomeCounts.EMPTY, new AdaptiveCodec().encode(ENDING, null, 0, allLost));
        try (Tablebase table = Tablebase.open(path)) {
            assertFails(Reason.CORRUPT, "contradicts its moves", () -> table.checkSample(5, Progress.NONE));
        }
    }

    private long check() throws InterruptedException {
        try (Tablebase table = Tablebase.open(path)) {
            return table.check(Progress.NONE).values();
        }
    }
}
