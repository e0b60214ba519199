package dev.morris.cli.serve;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells whether a request's {@code Host} header names this server. Without that, any web site could point its own name
 * at this machine and read the answers. The port is not compared, so that a tunnel works.
 */
final class HostCheck {
    private static final Pattern HOST = Pattern.compile("(\\[[0-9a-f]*:[0-9a-f:.]*]|[^:\\[\\]]+)(?::\\d{1,5})?");
    private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");

    private final String given;

    HostCheck(String given) {
        this.given = given;
    }

    /** Takes one header with a loopback name, the name given to {@code --host}, or the address that was reached. */
    boolean accepts(List<String> headers, InetAddress reached) {
        Matcher header = HOST.matcher(headers.size() == 1 ? headers.get(0).toLowerCase(Locale.ROOT) : "");
        if (!header.matches()) {
            return false;
        }
        String name = header.group(1);
        return LOOPBACK.contains(name) || name.equalsIgnoreCase(given) || spells(name, reached);
    }

    private static boolean spells(String name, InetAddress address) {
        try {
            // IPv6 has many spellings. What stands in brackets is parsed, and never looked up.
            return name.startsWith("[")
                    ? InetAddress.getByName(name).equals(address)
                    : name.equals(address.getHostAddress());
        } catch (UnknownHostException malformed) {
            return false;
        }
    }
}
