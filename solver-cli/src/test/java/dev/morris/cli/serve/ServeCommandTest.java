package dev.morris.cli.serve;

import static dev.morris.cli.serve.Client.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.cli.Run;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starting and stopping. The time-out is for a server that starts when it should have refused. */
@Timeout(120)
class ServeCommandTest {
    @TempDir
    Path folder;

    @Test
    void servesAGivenAndAFoundTableOnLoopbackUntilItIsStopped() throws Exception {
        String table = folder.resolve("nine.morris").toString();
        Run.of("solve", "nine", "--max-men", "3", "--out", table).assertDone();
        Run.of(
                        "solve",
                        "twelve",
                        "--max-men",
                        "3",
                        "--out",
                        folder.resolve("found").toString())
                .assertDone();
        ProcessBuilder serve = Run.process(List.of("-Xmx64m"), "serve", "--port", "0", "--table", table);
        serve.environment().put("MORRIS_TABLES", folder.toString());
        Process process = serve.start();
        try {
            String greeting = process.inputReader(UTF_8).readLine();
            Matcher address = Pattern.compile("http://127\\.0\\.0\\.1:\\d+/").matcher(greeting);
            assertTrue(address.find(), greeting);
            Client client = new Client(URI.create(address.group()));
            String ending = "WW./.../B../....../..B/W../..B w 0 0";
            assertEquals(
                    1L,
                    client.api("probe", "variant", "nine", "position", ending).get("plies"));
            assertEquals(
                    1L,
                    client.api("probe", "variant", "twelve", "position", ending).get("plies"));
            assertRefused(404, "solve nine", client.get("api/probe", "variant", "nine"));
            assertEquals("draw", client.api("probe", "variant", "six").get("outcome"));
        } finally {
            // Through its handle, which leaves the streams open to be read.
            process.toHandle().destroy();
        }
        assertEquals("", Run.finish(process).err());
    }

    @Test
    void namesAPortInUse() {
        String port = String.valueOf(Client.SHARED.address().getPort());
        Run.of("serve", "--port", port).assertRefused(2, "port " + port + " is in use", "--port 0");
    }

    @Test
    void refusesAPortOutOfRange() {
        Run.of("serve", "--port", "65536").assertRefused(2, "0 to 65535");
    }

    @Test
    void refusesAMissingTableBeforeItListens() {
        Run.of("serve", "--port", "0", "--table", folder.resolve("none").toString())
                .assertRefused(3, "none");
    }
}
