package dev.morris.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.cli.Run;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressDisplayTest {
    /** What is shown when the work, of four units, advances by a unit at each of these milliseconds. */
    private static String shown(Terminal.Devices devices, long... times) {
        return shownFrom(1, devices, times);
    }

    private static String shownFrom(int firstDone, Terminal.Devices devices, long... times) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, devices, Map.of());
        AtomicLong clock = new AtomicLong();
        try (ProgressDisplay display = new ProgressDisplay(terminal, "Solving", clock::get)) {
            for (int step = 0; step < times.length; step++) {
                clock.set(TimeUnit.MILLISECONDS.toNanos(times[step]));
                display.report(firstDone + step, 4);
            }
        }
        return err.toString(UTF_8);
    }

    @Test
    void quickWorkShowsNothing() {
        assertEquals("", shown(Run.SCREEN, 100, 500, 900));
    }

    @Test
    void aPipeGetsAPlainLineNowAndThen() {
        assertEquals("Solving: 25%, 1 h 30 min left\n", shown(Run.PIPES, 1_800_000, 1_801_000));
        assertEquals("Solving: 25%, 6 s left\nSolving: 50%, 1 min 5 s left\n", shown(Run.PIPES, 2_000, 65_000));
    }

    @Test
    void timeBeforeTheWorkBeginsDoesNotCountTowardsItsPace() {
        assertEquals("Solving: 25%, 6 s left\n", shownFrom(0, Run.PIPES, 60_000, 62_000));
    }

    @Test
    void aTerminalGetsABarThatIsWipedAtTheEnd() {
        String bar = "Solving [###############---------------] 50%, 4 s left";
        assertEquals(bar + "\r" + " ".repeat(bar.length()) + "\r", shown(Run.SCREEN, 500, 4_000));
    }
}
