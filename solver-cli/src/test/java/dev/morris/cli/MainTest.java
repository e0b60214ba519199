package dev.morris.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.cli.io.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What every command shares: help, usage errors, colour, and the ways in which a run can end. */
class MainTest {
    private static final String ESCAPE = Character.toString(27);

    @ParameterizedTest
    @MethodSource("dev.morris.cli.Commands#names")
    void everyCommandIsListedAndHasHelpWithAnExample(String command) {
        assertTrue(Run.of("--help").assertDone().out().contains("\n  " + command + " "));
        String help = Run.of(command, "--help").assertDone().out();
        assertTrue(help.contains("Examples:\n  morris " + command), help);
        assertEquals(help, Run.of("help", command).assertDone().out());
    }

    @Test
    void versionComesFromTheBuild() {
        assertTrue(Run.of("--version").assertDone().out().matches("morris \\d+\\.\\d+\\.\\d+\\S*\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            prob three              | unknown command 'prob'; did you mean probe?
            probe                   | missing required parameter: 'VARIANT'; see 'morris probe --help'
            probe three --jsn       | unknown option '--jsn'; did you mean --json?
            probe three --table     | --table
            perft three many        | 'many' is not an int
            variants three          | unexpected argument 'three'
            probe thre              | did you mean three?
            probe @three            | "@three"
            """)
    void badUsageGetsOneLineAndCodeTwo(String arguments, String words) {
        assertEquals(
                "", Run.of(arguments.split(" ", -1)).assertRefused(2, words).out());
    }

    @Test
    void noCommandIsBadUsage() {
        Run.of().assertRefused(2, "morris --help");
    }

    @Test
    void argumentsCannotSteerTheTerminal() {
        String err = Run.of("variants", ESCAPE + "[2J\nx".repeat(1000))
                .assertRefused(2)
                .err();
        assertFalse(err.contains(ESCAPE), err);
        assertTrue(err.length() < 300, err);
    }

    @Test
    void colourNeedsATerminalThatWantsIt() {
        assertTrue(isColoured(Run.SCREEN, Map.of()));
        assertTrue(isColoured(Run.SCREEN, Map.of("NO_COLOR", "")));
        assertFalse(isColoured(Run.SCREEN, Map.of("NO_COLOR", "1")));
        assertFalse(isColoured(Run.SCREEN, Map.of("TERM", "dumb")));
        assertFalse(isColoured(Run.PIPES, Map.of()));
    }

    private static boolean isColoured(Terminal.Devices devices, Map<String, String> environment) {
        boolean probe = Run.on(devices, environment, new byte[0], "probe", "three")
                .out()
                .contains(ESCAPE);
        assertEquals(
                probe, Run.on(devices, environment, new byte[0], "--help").out().contains(ESCAPE));
        return probe;
    }

    @Test
    void aClosedPipeEndsTheProcessQuietly() throws Exception {
        Process process =
                Run.process(List.of(), "probe", "three", "--batch", "-").start();
        process.getInputStream().close();
        process.getOutputStream().write(".../.../... w 3 3\n".getBytes(UTF_8));
        process.getOutputStream().flush();
        assertEquals("", new String(process.getErrorStream().readAllBytes(), UTF_8));
        assertEquals(0, process.waitFor());
    }

    @Test
    void noOtherFailedWriteIsMistakenForAClosedPipe() {
        withFailingOutput(() -> {
                    throw new IOException("No space left on device");
                })
                .assertRefused(4, "cannot write the output: No space left on device");
    }

    @Test
    void runningOutOfMemoryNamesTheCure() {
        withFailingOutput(() -> {
                    throw new OutOfMemoryError();
                })
                .assertRefused(4, "out of memory", "-Xmx");
    }

    @Test
    void aFaultOfOurOwnNeverReadsAsAFalseClaim() {
        withFailingOutput(() -> {
                    throw new IllegalStateException("broken");
                })
                .assertRefused(4, "internal error", "broken");
    }

    private static Run withFailingOutput(Flushable failure) {
        OutputStream out = new ByteArrayOutputStream() {
            @Override
            public void flush() throws IOException {
                failure.flush();
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.run(new Terminal(InputStream.nullInputStream(), out, err, Run.PIPES, Map.of()), "variants");
        return new Run(code, "", err.toString(UTF_8));
    }

    @Test
    void outputIsTheSameInATurkishLocaleOnOneCoreInASmallHeap() throws Exception {
        String[] command = {"line", "SIX-FLYING", "--moves", "A5 B4", "--json"};
        List<String> flags = List.of(
                "-Duser.language=tr",
                "-Dfile.encoding=ISO-8859-9",
                "-Dline.separator=\r\n",
                "-Xmx64m",
                "-XX:ActiveProcessorCount=1");
        assertEquals(
                Run.of(command).assertDone(),
                Run.finish(Run.process(flags, command).start()));
    }
}
