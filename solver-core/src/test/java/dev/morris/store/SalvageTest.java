package dev.morris.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Progress;
import dev.morris.tablebase.Solver;
import dev.morris.tablebase.Tablebase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A solve over a damaged table says so, redoes only what is damaged, and ends with the bytes of a sound one. */
class SalvageTest {
    private static final Solver FIVE = Solver.of(Variant.FIVE_FLYING);

    private final List<String> notes = new ArrayList<>();
    private Path path;
    private byte[] sound;
    private List<SectorHeader> headers;

    @BeforeEach
    void solve(@TempDir Path folder) throws Exception {
        path = folder.resolve("table");
        sound = Tables.solve(FIVE, path);
        headers = Tables.headers(sound);
    }

    private void assertMended(Solver solver, byte[] damaged, int soundSectors, int solvedAgain) throws Exception {
        Files.write(path, damaged);
        assertEquals(solvedAgain, solver.withNotes(notes::add).solveTo(path).solvedSectors());
        assertArrayEquals(sound, Files.readAllBytes(path));
        assertEquals(1, notes.size());
        assertTrue(
                notes.get(0)
                        .matches("table .* is (corrupt|truncated): .*; keeping its " + soundSectors + " sound sectors"),
                notes.get(0));
    }

    private byte[] flipped(long... positions) {
        byte[] damaged = sound.clone();
        for (long position : positions) {
            damaged[(int) position] ^= 1;
        }
        return damaged;
    }

    @Test
    void aBlockOfTheFirstSectorAndAHeaderOfALateOne() throws Exception {
        byte[] damaged = flipped(
                headers.get(0).end() - 1, headers.get(headers.size() - 3).position());
        assertMended(FIVE, damaged, headers.size() - 2, 2);
    }

    @Test
    void theCommit() throws Exception {
        assertMended(FIVE, flipped(Commit.POSITION), headers.size(), 0);
    }

    @Test
    void aCut() throws Exception {
        assertMended(
                FIVE, Arrays.copyOf(sound, (int) headers.get(headers.size() - 4).end() - 1), headers.size() - 4, 4);
    }

    @Test
    void aLimitedSolveKeepsTheSoundSectorsBeyondItsLimit() throws Exception {
        assertMended(FIVE.withMaxMen(3), flipped(headers.get(headers.size() - 3).position()), headers.size() - 1, 1);
    }

    @Test
    void theRulesAndTheirLength() throws Exception {
        assertMended(FIVE, flipped(StoredRules.POSITION + 40, StoredRules.POSITION - 5), headers.size(), 0);
    }

    /** As an interrupted copy over another variant's table leaves it. */
    @Test
    void anotherVariantsSectorsAreNotTakenForOurs() throws Exception {
        byte[] mixed = Tables.solve(Solver.of(Variant.FIVE), path);
        System.arraycopy(sound, 0, mixed, 0, (int) headers.get(3).end() + 9);
        assertMended(FIVE, mixed, 4, headers.size() - 4);
    }

    @Test
    void aDamagedTableOfFormatOneEndsUpInThePresentOne() throws Exception {
        byte[] old = Files.readAllBytes(Tables.fixture("five-flying-v1", path.getParent()));
        old[(int) Tables.headers(old).get(0).end() - 1] ^= 1;
        assertMended(FIVE, old, headers.size() - 1, 1);
    }

    @Test
    void aConversionHarmsNeitherItsOriginalNorSoundSectorsThatItLacks() throws Exception {
        Path original = path.resolveSibling("other.part");
        byte[] partial = Tables.solve(FIVE.withMaxMen(3), original);
        Path link = Files.createSymbolicLink(path.resolveSibling("link"), path.resolveSibling("other"));
        assertThrows(InvalidInputException.class, () -> Tablebase.convert(original, link, Progress.NONE));
        assertArrayEquals(partial, Files.readAllBytes(original));

        Files.write(path, Arrays.copyOf(sound, sound.length - 1));
        assertThrows(TableException.class, () -> Tablebase.convert(original, path, Progress.NONE));
        assertEquals(sound.length - 1, Files.size(path));
    }
}
