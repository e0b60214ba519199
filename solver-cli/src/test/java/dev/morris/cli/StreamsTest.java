package dev.morris.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real processes, with their streams set up as shells and other programs do it. */
@EnabledOnOs(OS.LINUX)
class StreamsTest {
    /** GNU dd sets the flag on the descriptors that it shares with the command after it. */
    private static final String NON_BLOCKING = "dd iflag=nonblock oflag=nonblock count=0 status=none; exec \"$@\"";

    @TempDir
    Path folder;

    private Process inShell(String script, String... args) throws IOException {
        ProcessBuilder morris = Run.process(List.of("-XX:TieredStopAtLevel=1"), args);
        morris.command().addAll(0, List.of("sh", "-c", script, "sh"));
        return morris.directory(folder.toFile()).start();
    }

    @Test
    void nonBlockingPipesWaitForASlowWriterAndASlowReader() throws Exception {
        String start = ".../.../... w 3 3\n";
        String answer = Run.of("probe", "three", "--json").out();
        Process process = inShell(NON_BLOCKING, "probe", "three", "--batch", "-");
        OutputStream questions = process.getOutputStream();
        questions.write(start.getBytes(UTF_8));
        questions.flush();
        assertEquals(answer, new String(process.getInputStream().readNBytes(answer.length()), UTF_8));
        assertFalse(process.waitFor(100, TimeUnit.MILLISECONDS), "an empty pipe ended the batch");

        questions.write(start.repeat(2000).getBytes(UTF_8));
        questions.flush();
        assertFalse(process.waitFor(500, TimeUnit.MILLISECONDS), "a full pipe ended the batch");
        assertEquals(new Run(0, answer.repeat(2000), ""), Run.finish(process));
    }

    @ParameterizedTest
    @CsvSource({"/dev/stdout, >>", "log, >>", "/dev/stderr, 2>>", "/dev/fd/3, 3>>"})
    void savingToAnOpenLogAddsToIt(String name, String redirection) throws Exception {
        Path proof = folder.resolve("proof.json");
        Run.of("verify", "centre-win", "--proof", proof.toString()).assertDone();
        Path log = Files.writeString(folder.resolve("log"), "earlier\n");

        Run.finish(inShell("exec \"$@\" " + redirection + "log", "verify", "centre-win", "--proof", name))
                .assertDone();
        String expected = "earlier\n" + Files.readString(proof);
        assertEquals(expected, Files.readString(log).substring(0, expected.length()));
    }
}
