package dev.madang.net.internal.quic;

import dev.madang.UserError;
import io.netty.util.NetUtil;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a server is, and its key. Errors never quote what was pasted, since any part of that may be the key.
 *
 * @param host a name or an IP address, without brackets
 */
record JoinAddress(String host, int port, JoinKey key) {
    static final String COPY_IT_AGAIN = "copy the whole address that the server printed, madang://HOST:PORT/#KEY";
    static final int MAX_PORT = 65_535;

    private static final String SCHEME = "madang://";
    /** Blanks, quotes and punctuation that chats, shells and sentences put around an address. */
    private static final String WRAPPING = "[\\s\\p{Z}\\p{Cf}\\p{Pi}\\p{Pf}\"'`<>().,;!]";

    private static final Pattern WRAPPED = Pattern.compile("^" + WRAPPING + "+|" + WRAPPING + "+$");
    private static final Pattern LINE_BREAK = Pattern.compile("\\h*\\R\\h*");
    private static final Pattern LOCALHOST = Pattern.compile("(?i)localhost(?::([^/#%]*))?");
    private static final Pattern KEY_MARK = Pattern.compile("#|%23");
    private static final Pattern PLACE = Pattern.compile(
            "(?i)(?:.*" + SCHEME + ")?(?:\\[(?<ipv6>[\\w:.%-]+)]|(?<name>[\\w.-]+))(?::(?<port>[^:/]*))?/?");

    /** Returns the port if the text is {@code localhost} or {@code localhost:PORT}, which carry no key. */
    static OptionalInt localhostPort(String pasted, int defaultPort) {
        Matcher localhost = LOCALHOST.matcher(unwrap(pasted));
        return localhost.matches() ? OptionalInt.of(parsePort(localhost.group(1), defaultPort)) : OptionalInt.empty();
    }

    static JoinAddress parse(String pasted, int defaultPort) {
        String[] parts = KEY_MARK.split(unwrap(pasted), 2);
        if (parts.length < 2 || parts[1].isEmpty()) {
            throw new UserError("the join address has no key; " + COPY_IT_AGAIN
                    + ", or join localhost if the server runs on this machine");
        }
        Matcher place = PLACE.matcher(parts[0]);
        if (!place.matches() || (place.group("ipv6") != null && !NetUtil.isValidIpV6Address(place.group("ipv6")))) {
            throw new UserError("the join address does not start with madang://HOST:PORT (an IPv6 host goes in"
                    + " brackets); copy the whole address that the server printed");
        }
        String host = place.group("ipv6") != null
                ? place.group("ipv6")
                : place.group("name").toLowerCase(Locale.ROOT);
        return new JoinAddress(host, parsePort(place.group("port"), defaultPort), JoinKey.parse(parts[1]));
    }

    /** Returns HOST:PORT, which is safe to show. */
    String place() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }

    /** Returns the whole address, key included. */
    String text() {
        return SCHEME + place() + "/#" + key.text();
    }

    private static String unwrap(String pasted) {
        return WRAPPED.matcher(LINE_BREAK.matcher(pasted).replaceAll("")).replaceAll("");
    }

    private static int parsePort(@Nullable String text, int defaultPort) {
        int port = text == null ? defaultPort : text.matches("\\d{1,5}") ? Integer.parseInt(text) : 0;
        if (port < 1 || port > MAX_PORT) {
            throw new UserError("the port to join is not a number from 1 to " + MAX_PORT
                    + "; use the port that the server printed");
        }
        return port;
    }
}
