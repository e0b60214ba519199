package dev.morris.cli.serve;

import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.morris.cli.render.Json;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** An answer to a request. Every one goes out with the same guarding headers. */
final class Reply {
    record ErrorJson(@Nullable String error) {}

    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
                    + "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
                    + "require-trusted-types-for 'script'";

    private static final int NO_BODY = -1;

    /** The JDK's server keeps, for each connection, a buffer of twice its largest write. */
    private static final int LARGEST_WRITE = 16 << 10;

    private final int status;
    private final String type;
    private final byte[] body;

    private Reply(int status, String type, byte[] body) {
        this.status = status;
        this.type = type;
        this.body = body;
    }

    static Reply file(String type, byte[] content) {
        return new Reply(HTTP_OK, type, content);
    }

    static Reply json(Record shape) {
        return json(HTTP_OK, shape);
    }

    static Reply error(int status, @Nullable String message) {
        return json(status, new ErrorJson(message));
    }

    private static Reply json(int status, Record shape) {
        return new Reply(status, "application/json", Json.of(shape).getBytes(UTF_8));
    }

    void send(HttpExchange exchange) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type);
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        headers.set("Referrer-Policy", "no-referrer");
        headers.set("Cache-Control", "no-cache");
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, NO_BODY);
            return;
        }
        exchange.sendResponseHeaders(status, body.length);
        try (OutputStream out = exchange.getResponseBody()) {
            for (int at = 0; at < body.length; at += LARGEST_WRITE) {
                out.write(body, at, Math.min(LARGEST_WRITE, body.length - at));
            }
        }
    }
}
