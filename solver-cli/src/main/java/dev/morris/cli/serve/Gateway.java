package dev.morris.cli.serve;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_REQ_TOO_LONG;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.morris.InvalidInputException;
import dev.morris.TableException;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.function.Consumer;

/** Takes every request: refuses what it must, hands the rest to the API or the page, and gives failures a status. */
final class Gateway implements HttpHandler {
    static final int LONGEST_ADDRESS = 64 << 10;
    static final int LARGEST_BODY = 128 << 10;

    private final HostCheck hosts;
    private final Api api;
    private final Consumer<String> log;

    Gateway(HostCheck hosts, Api api, Consumer<String> log) {
        this.hosts = hosts;
        this.api = api;
        this.log = log;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            reply(exchange).send(exchange);
        }
    }

    private Reply reply(HttpExchange exchange) throws IOException {
        try {
            return admit(exchange);
        } catch (InvalidInputException e) {
            return Reply.error(HTTP_BAD_REQUEST, e.getMessage());
        } catch (Budget.Exceeded e) {
            return Reply.error(HTTP_UNAVAILABLE, e.getMessage());
        } catch (TableException e) {
            return Reply.error(isAbsent(e) ? HTTP_NOT_FOUND : HTTP_INTERNAL_ERROR, e.getMessage());
        } catch (RuntimeException | OutOfMemoryError e) {
            log.accept("morris: internal error in " + exchange.getRequestURI().getRawPath() + ": " + e);
            return Reply.error(HTTP_INTERNAL_ERROR, "internal error: " + e);
        }
    }

    private static boolean isAbsent(TableException e) {
        return e.reason() == TableException.Reason.MISSING || e.reason() == TableException.Reason.NOT_SOLVED;
    }

    private Reply admit(HttpExchange exchange) throws IOException {
        List<String> host = exchange.getRequestHeaders().getOrDefault("Host", List.of());
        if (!hosts.accepts(host, exchange.getLocalAddress().getAddress())) {
            return Reply.error(HTTP_FORBIDDEN, "the Host header names neither this server's address nor its --host");
        }
        if (exchange.getRequestURI().toString().length() > LONGEST_ADDRESS) {
            return Reply.error(HTTP_REQ_TOO_LONG, "the address is longer than " + (LONGEST_ADDRESS >> 10) + " KiB");
        }
        String length = exchange.getRequestHeaders().getFirst("Content-Length");
        return length != null && Long.parseLong(length) > LARGEST_BODY ? tooLarge(exchange) : route(exchange);
    }

    private Reply route(HttpExchange exchange) throws IOException {
        URI address = exchange.getRequestURI();
        String path = address.getRawPath();
        String method = exchange.getRequestMethod();
        String route = (method.equals("HEAD") ? "GET" : method) + " " + path;
        if (api.routes().contains(route)) {
            byte[] body = method.equals("POST") ? exchange.getRequestBody().readNBytes(LARGEST_BODY + 1) : new byte[0];
            return body.length > LARGEST_BODY
                    ? tooLarge(exchange)
                    : Reply.json(api.answer(route, address.getRawQuery(), body));
        }
        boolean takesPost = api.routes().contains("POST " + path);
        if (route.startsWith("GET ") && !takesPost) {
            return Page.file(path).orElseGet(() -> Reply.error(HTTP_NOT_FOUND, "there is nothing at this address"));
        }
        String allowed = !takesPost ? "GET, HEAD" : api.routes().contains("GET " + path) ? "GET, HEAD, POST" : "POST";
        exchange.getResponseHeaders().set("Allow", allowed);
        return Reply.error(HTTP_BAD_METHOD, "this address takes only " + allowed);
    }

    private static Reply tooLarge(HttpExchange exchange) {
        exchange.getResponseHeaders().set("Connection", "close");
        return Reply.error(
                HTTP_ENTITY_TOO_LARGE,
                "the body is larger than " + (LARGEST_BODY >> 10) + " KiB: 'morris review' reads longer records");
    }
}
