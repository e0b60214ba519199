package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private Path table;

    @BeforeEach
    void solve(@TempDir Path folder) {
        table = folder.resolve("small.morris");
        Run.of("solve", "three", "--out", table.toString()).assertDone();
    }

    private Run check(String variant) {
        return Run.of("check", variant, "--table", table.toString());
    }

    @Test
    void aSoundTablePassesLikeTheBundledOne() {
        Run run = check("three").assertDone();
        assertTrue(run.out().contains("is sound"), run.out());
        assertEquals(run, Run.of("check", "three"));
    }

    @Test
    void withoutATableNoneIsCalledSound() {
        String out = Run.of("check", "three", "--rule", "flying=yes", "--rule", "name=mine")
                .assertDone()
                .out();
        assertTrue(
                out.startsWith(
                        "No table was read. The values of mine, solved in memory, are sound.\nMatched with their moves"),
                out);
    }

    @Test
    void aSampleTestsAsManyValuesAsAsked() {
        assertTrue(Run.of("check", "six", "--sample", "1500").assertDone().out().contains("1,500 sampled values"));
        Run.of("check", "six", "--sample", "0").assertRefused(2, "at least 1");
    }

    @Test
    void eachKindOfDamageGetsCodeThreeAndItsOwnMessage() throws IOException {
        byte[] sound = Files.readAllBytes(table);
        byte[] flipped = sound.clone();
        flipped[sound.length / 2] ^= 1;
        List<Run> runs = new ArrayList<>(List.of(check("achi")));
        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(sound, sound.length - 1), flipped)) {
            Files.write(table, damaged);
            runs.add(check("three"));
        }
        Files.delete(table);
        runs.add(check("three"));

        runs.forEach(
                run -> assertEquals("", run.assertRefused(3, "small.morris").out()));
        assertEquals(runs.size(), Set.copyOf(runs).size(), runs.toString());
    }
}
