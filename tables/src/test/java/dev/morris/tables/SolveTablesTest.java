package dev.morris.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.TableException;
import dev.morris.bundle.TableBundle;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Progress;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tables that this build has just solved. */
class SolveTablesTest {
    private static final int MOST_BYTES_OF_RULES = 512;

    private static int bundledBytes(String name) throws IOException {
        try (InputStream in = new Tables().open(name + ".morris")) {
            return in.readAllBytes().length;
        }
    }

    /** The sizes are those of format 1, to which format 2 adds only the rules in its header. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            three, 586
            three-no-diagonals, 551
            nine-holes, 543
            achi, 753
            tsoro-yematatu, 519
            rota, 537
            picaria, 1292
            five, 112946
            five-flying, 6693
            six, 399296
            six-flying, 220522
            six-ghana, 391033
            """)
    void theLibraryFindsASoundAndSmallTable(String name, int bytes) throws IOException, InterruptedException {
        Tablebase tablebase = Tablebase.of(Variant.named(name));
        assertTrue(tablebase.isComplete());
        assertEquals(
                bundledBytes(name), tablebase.checkSample(1000, Progress.NONE).bytes());
        assertTrue(bundledBytes(name) <= bytes + MOST_BYTES_OF_RULES, bundledBytes(name) + " bytes");
    }

    @Test
    void theTableOfThreeServesTheCentreBanAndTheEndingsOfNineServeLaskersRule() throws Exception {
        assertEquals(
                bundledBytes("three"),
                Tablebase.of(Variant.THREE_NO_CENTRE).check(Progress.NONE).bytes());
        assertTrue(Tablebase.endings(
                        Variant.NINE.toBuilder().men(10).moveWhilePlacing(true).build())
                .isPresent());
        assertTrue(Tablebase.endings(Variant.NINE.toBuilder().flying(false).build())
                .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"seven", "six-triangle", "nine", "twelve"})
    void theLargerVariantsAreLeftOut(String name) {
        assertNull(new Tables().open(name + ".morris"));
    }

    @Test
    void theEndingsOfNineGoToFiveMenASide() throws IOException {
        Tablebase endings = Tablebase.endings(Variant.NINE).orElseThrow();
        assertEquals(9, endings.sectors().size());
        assertEquals(OptionalInt.of(57), endings.sectors().get(8).longestWin());
        endings.close();
        assertEquals(Value.win(1), endings.probe(Variant.NINE.position("WW./W../.../....../B../.B./..B w 0 0")));
        assertFalse(endings.holds(Variant.NINE.start()));
        assertTrue(bundledBytes("nine-endings") < 72_000, bundledBytes("nine-endings") + " bytes");
        assertThrows(TableException.class, () -> Tablebase.of(Variant.NINE));
    }

    @Test
    void theMetadataOfANativeImageNamesTheTablesAndTheirProvider() throws IOException {
        Path metadata = Path.of("target/classes/META-INF/native-image/morris-tables");
        List<String> patterns = Pattern.compile("\"pattern\": \"(.*)\"")
                .matcher(Files.readString(metadata.resolve("resource-config.json")))
                .results()
                .map(found -> found.group(1).replace("\\\\", "\\"))
                .toList();
        for (String resource :
                List.of("dev/morris/tables/six.morris", "META-INF/services/" + TableBundle.class.getName())) {
            assertTrue(Files.exists(Path.of("target/classes", resource)), resource);
            assertTrue(patterns.stream().anyMatch(resource::matches), resource);
        }
        assertTrue(
                Files.readString(metadata.resolve("reflect-config.json")).contains('"' + Tables.class.getName() + '"'));
    }

    @Test
    void theEndingsGoByTheRulesAndNotByTheName() {
        Variant renamed = Variant.NINE.toBuilder().name("mine").build();
        assertEquals("mine", Tablebase.endings(renamed).orElseThrow().variant().name());
        assertEquals(
                Optional.empty(),
                Tablebase.endings(
                        Variant.NINE.toBuilder().flying(false).name("nine").build()));
        assertEquals(Optional.empty(), Tablebase.endings(Variant.TWELVE));
    }
}
