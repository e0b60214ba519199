package dev.morris.cli.serve;

import com.sun.net.httpserver.HttpServer;
import dev.morris.InvalidInputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** The JDK's HTTP server, set up for the explorer: where it listens, its threads and its patience. */
final class Server implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 512;

    /**
     * The JDK's server has no other settings than these properties, and reads them once in a process. Java 17 and 25
     * both take the two times in seconds.
     */
    private static final Map<String, Object> SETTINGS = Map.of(
            // Java 17 sends the head and the body apart, and Nagle's algorithm would hold the body for 40 ms.
            "sun.net.httpserver.nodelay",
            true,
            "sun.net.httpserver.maxReqTime",
            5,
            // From the end of the request, so it covers the work as well as the sending.
            "sun.net.httpserver.maxRspTime",
            60,
            // How often, in milliseconds, connections that have said nothing are looked for.
            "sun.net.httpserver.clockTick",
            1000,
            // Past this a request is dropped unanswered; the room above the limit lets most get their 414.
            "sun.net.httpserver.maxReqHeaderSize",
            2 * Gateway.LONGEST_ADDRESS,
            // A refused body is discarded after the answer, since closing on it would reset the answer away.
            "sun.net.httpserver.drainAmount",
            16 << 20,
            "sun.net.httpserver.maxIdleConnections",
            MOST_CONNECTIONS,
            "jdk.httpserver.maxConnections",
            MOST_CONNECTIONS);

    private final HttpServer http;
    private final InetAddress listening;
    private final CountDownLatch closed = new CountDownLatch(1);

    // A request holds its thread while it arrives. With a thread for each, a stalled client holds up nobody else.
    private final ExecutorService workers = Executors.newCachedThreadPool();

    private Server(HttpServer http, InetAddress listening) {
        this.http = http;
        this.listening = listening;
    }

    /** Starts to serve, and tells {@code log} of any fault of its own. */
    static Server start(String host, int port, Api api, Consumer<String> log) {
        SETTINGS.forEach((name, value) -> System.getProperties().putIfAbsent(name, value.toString()));
        InetAddress address = resolve(host);
        Server server = new Server(bind(address, port), address);
        server.http.createContext("/", new Gateway(new HostCheck(host), api, log));
        server.http.setExecutor(server.workers);
        server.http.start();
        return server;
    }

    private static InetAddress resolve(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new InvalidInputException("--host " + host + " is not a known name or address");
        }
    }

    private static HttpServer bind(InetAddress address, int port) {
        try {
            return HttpServer.create(new InetSocketAddress(address, port), MOST_CONNECTIONS);
        } catch (IOException e) {
            throw new InvalidInputException(
                    String.valueOf(e.getMessage()).contains("in use")
                            ? "port " + port + " is in use: choose another with --port, or any free one with --port 0"
                            : "cannot listen on " + address.getHostAddress() + ", port " + port + " (" + e.getMessage()
                                    + "): choose another --host or --port");
        }
    }

    /** Where a browser on this machine finds the page. */
    URI address() {
        String host = listening.isAnyLocalAddress() ? "localhost" : listening.getHostAddress();
        String authority = host.contains(":") ? "[" + host + "]" : host;
        return URI.create("http://" + authority + ":" + http.getAddress().getPort() + "/");
    }

    void awaitClose() throws InterruptedException {
        closed.await();
    }

    @Override
    public synchronized void close() {
        if (closed.getCount() > 0) {
            http.stop(0);
            workers.shutdownNow();
            closed.countDown();
        }
    }
}
