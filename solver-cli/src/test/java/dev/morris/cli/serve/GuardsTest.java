package dev.morris.cli.serve;

import static dev.morris.cli.serve.Client.SHARED;
import static dev.morris.cli.serve.Client.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the server serves, and what it refuses. */
class GuardsTest {
    private static final String REVIEW = "api/review?variant=three";

    @ParameterizedTest
    @CsvSource({
        "'', text/html",
        "?variant=six, text/html",
        "board/board.js, text/javascript",
        "style/theme.css, text/css",
        "icon.svg, image/svg+xml",
        "nowhere, application/json"
    })
    void sendsEachTypeUnderAStrictPolicy(String path, String type) throws Exception {
        HttpResponse<String> response = SHARED.get(path);
        String policy = response.headers().firstValue("Content-Security-Policy").orElseThrow();
        assertTrue(response.headers().firstValue("Content-Type").orElseThrow().startsWith(type));
        assertTrue(policy.startsWith("default-src 'none';"), policy);
        assertFalse(policy.contains("unsafe") || policy.contains("*"), policy);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/../Page.class",
                "/../page/main.js",
                "/%2e%2e/page/main.js",
                "/board/",
                "/META-INF/MANIFEST.MF",
                "/none.js",
                "/api/none"
            })
    void servesOnlyThePage(String path) throws Exception {
        assertEquals(404, SHARED.statusOf("GET " + path + " HTTP/1.1", "Host: localhost"));
    }

    @ParameterizedTest
    @CsvSource({
        "Host: localhost, 200",
        "Host: LOCALHOST:9000, 200",
        "Host: [::1]:80, 200",
        "Host: other.example, 403",
        "Host: localhost.other.example, 403",
        "Host: 127.0.0.1:80@other.example, 403",
        "Accept: */*, 403"
    })
    void checksTheHost(String header, int status) throws Exception {
        assertEquals(status, SHARED.statusOf("GET / HTTP/1.1", header));
    }

    @Test
    void acceptsTheGivenNameAndTheAddressThatWasReached() throws Exception {
        HostCheck check = new HostCheck("Study.example");
        InetAddress reached = InetAddress.getByAddress(new byte[] {(byte) 192, 0, 2, 7});
        assertTrue(check.accepts(List.of("study.example:8080"), reached));
        assertTrue(check.accepts(List.of("192.0.2.7:8080"), reached));
        assertTrue(check.accepts(List.of("[::ffff:c000:207]"), reached));
        assertFalse(check.accepts(List.of("192.0.2.8"), reached));
        assertFalse(check.accepts(List.of("localhost", "other.example"), reached));
    }

    @Test
    void takesOnlyTheMethodsOfAnAddress() throws Exception {
        HttpResponse<String> post = SHARED.send("POST", "api/probe?variant=six", BodyPublishers.noBody());
        assertEquals(405, post.statusCode());
        assertEquals(Optional.of("GET, HEAD"), post.headers().firstValue("Allow"));
        assertEquals(200, SHARED.send("HEAD", "", BodyPublishers.noBody()).statusCode());
    }

    @Test
    void refusesALongAddress() throws Exception {
        assertRefused(414, "64 KiB", SHARED.get("api/probe", "moves", "a".repeat(Gateway.LONGEST_ADDRESS)));
    }

    @Test
    void refusesALargeBodyBeforeItIsSent() throws Exception {
        assertEquals(
                413, SHARED.statusOf("POST /" + REVIEW + " HTTP/1.1", "Host: localhost", "Content-Length: 9000000000"));
    }

    @Test
    void countsABodyOfUnstatedLength() throws Exception {
        assertEquals(
                200, SHARED.send("POST", REVIEW, chunked(Gateway.LARGEST_BODY)).statusCode());
        assertRefused(413, "128 KiB", SHARED.send("POST", REVIEW, chunked(Gateway.LARGEST_BODY + 1)));
    }

    private static BodyPublisher chunked(int size) {
        byte[] record = ("b2" + "\n".repeat(size - 2)).getBytes(UTF_8);
        return BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(record));
    }

    @Test
    void servesOthersWhileClientsStallAndThenDropsThose() throws Exception {
        List<String> stalls = List.of(
                "", "GET / HT", "POST /" + REVIEW + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nb2");
        List<Socket> stalled = new ArrayList<>();
        for (int i = 0; i < 99; i++) {
            stalled.add(SHARED.connect(stalls.get(i % stalls.size())));
        }
        try (Socket slow = SHARED.connect("GET / HTTP/1.1\r\n")) {
            assertEquals(200, SHARED.get("").statusCode());
            // Had that answer waited for the stalled clients to be dropped, this one would be gone with them.
            slow.getOutputStream().write("Host: localhost\r\n\r\n".getBytes(UTF_8));
            assertEquals('H', slow.getInputStream().read());
        }
        for (Socket socket : stalled) {
            try (socket) {
                assertEquals(-1, socket.getInputStream().read());
            }
        }
    }
}
