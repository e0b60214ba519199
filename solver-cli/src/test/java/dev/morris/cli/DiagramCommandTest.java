package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.diagram.Diagram;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code morris diagram}: where the figure goes, and when it needs a table. */
class DiagramCommandTest {
    @Test
    void itPrintsOrSavesTheLibrarysFigure(@TempDir Path folder) throws IOException {
        String svg = Diagram.of(Variant.THREE.start().play("b2"))
                .withTitle("Mühle")
                .withValues(Tablebase.of(Variant.THREE))
                .toSvg();
        assertEquals(new Run(0, svg, ""), Run.of("diagram", "three", "--moves", "b2", "--values", "--title", "Mühle"));
        Path file = folder.resolve("b2.svg");
        Run.of("diagram", "three", ".../.W./... b 2 3", "--values", "--title", "Mühle", "--out", file.toString())
                .assertDone();
        assertEquals(svg, Files.readString(file));
    }

    @Test
    void aTableThatIsGivenMustBeRightEvenWithoutValues(@TempDir Path folder) {
        String table = folder.resolve("three.morris").toString();
        Run.of("solve", "three", "--out", table).assertDone();
        assertEquals(Run.of("diagram", "three"), Run.of("diagram", "three", "--table", table));
        Run.of("diagram", "achi", "--table", table).assertRefused(3, "achi");
    }

    @Test
    void onlyValuesNeedATable() {
        assertEquals(new Run(0, Diagram.of(Variant.TWELVE.start()).toSvg(), ""), Run.of("diagram", "twelve"));
        assertEquals(
                "",
                Run.of("diagram", "twelve", "--values")
                        .assertRefused(3, "solve")
                        .out());
    }
}
