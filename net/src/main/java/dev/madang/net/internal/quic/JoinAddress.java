package dev.madang.net.internal.quic;

import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.internal.routers.Addresses;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One place where a server is, and its key. The text of an address may list several. Errors never quote what was pasted, since any part of that may be the key.
 *
 * @param host a name or an IP address, without brackets
 * @param relayed whether it is on a TURN server, where only that server's other allocations reach it
 */
record JoinAddress(String host, int port, JoinKey key, boolean relayed) {
    static final String COPY_IT_AGAIN = "copy the whole address that the server printed, madang://HOST:PORT/#KEY";
    static final int MAX_PORT = 65_535;

    private static final String SCHEME = "madang://";
    private static final String RELAY = "relay@";
    private static final int MAX_PLACES = 8;
    /** Blanks, quotes and punctuation that chats, shells and sentences put around an address. */
    private static final String WRAPPING = "[\\s\\p{Z}\\p{Cf}\\p{Pi}\\p{Pf}\"'`<>().,;!]";

    private static final Pattern WRAPPED = Pattern.compile("^" + WRAPPING + "+|" + WRAPPING + "+$");
    private static final Pattern LINE_BREAK = Pattern.compile("\\h*\\R\\h*");
    private static final Pattern LOCALHOST = Pattern.compile("(?i)localhost(?::([^/#%]*))?");
    private static final Pattern KEY_MARK = Pattern.compile("#|%23");
    private static final Pattern INTRODUCTION = Pattern.compile("(?i)^.*" + SCHEME);
    private static final Pattern PLACE = Pattern.compile(
            "(?i)(?<relay>" + RELAY + ")?(?:\\[(?<ipv6>[\\w:.%-]+)]|(?<name>[\\w.-]+))(?::(?<port>[^:/]*))?/?");

    JoinAddress(String host, int port, JoinKey key) {
        this(host, port, key, false);
    }

    JoinAddress(InetSocketAddress address, JoinKey key, boolean relayed) {
        this(NetUtil.toAddressString(address.getAddress()), address.getPort(), key, relayed);
    }

    /** Returns the port if the text is {@code localhost} or {@code localhost:PORT}, which carry no key. */
    static OptionalInt localhostPort(String pasted, int defaultPort) {
        Matcher localhost = LOCALHOST.matcher(unwrap(pasted));
        return localhost.matches() ? OptionalInt.of(parsePort(localhost.group(1), defaultPort)) : OptionalInt.empty();
    }

    /** Returns the first place. */
    static JoinAddress parse(String pasted, int defaultPort) {
        return parseAll(pasted, defaultPort).get(0);
    }

    static List<JoinAddress> parseAll(String pasted, int defaultPort) {
        String[] parts = KEY_MARK.split(unwrap(pasted), 2);
        if (parts.length < 2 || parts[1].isEmpty()) {
            throw malformed("the join address has no key; " + COPY_IT_AGAIN
                    + ", or join localhost if the server runs on this machine");
        }
        List<Matcher> places = Stream.of(
                        INTRODUCTION.matcher(parts[0]).replaceFirst("").split(",", MAX_PLACES))
                .map(JoinAddress::matchPlace)
                .toList();
        JoinKey key = JoinKey.parse(parts[1]);
        return places.stream()
                .map(place -> new JoinAddress(
                        place.group("ipv6") != null
                                ? place.group("ipv6")
                                : place.group("name").toLowerCase(Locale.ROOT),
                        parsePort(place.group("port"), defaultPort),
                        key,
                        place.group("relay") != null))
                .toList();
    }

    /** Returns the whole address of one server's places, key included. */
    static String textOf(List<JoinAddress> places) {
        return places.stream().map(JoinAddress::place).collect(Collectors.joining(",", SCHEME, "/#"))
                + places.get(0).key.text();
    }

    static ConnectionError malformed(String line) {
        return new ConnectionError(EndReason.BAD_ADDRESS, line);
    }

    /** Returns the place if its host is an IP address, and not a name. */
    Optional<InetSocketAddress> literal() {
        return Optional.ofNullable(NetUtil.createInetAddressFromIpAddressString(host))
                .map(ip -> new InetSocketAddress(ip, port));
    }

    /** Tells whether it can be reached only from the server's own network. */
    boolean isOnOneNetwork() {
        return !relayed
                && (host.equals("localhost")
                        || literal()
                                .map(InetSocketAddress::getAddress)
                                .filter(ip -> ip.isLoopbackAddress() || Addresses.isPrivate(ip))
                                .isPresent());
    }

    /** Returns HOST:PORT, which is safe to show. */
    String place() {
        return (relayed ? RELAY : "") + (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }

    /** Returns the whole address, key included. */
    String text() {
        return textOf(List.of(this));
    }

    private static Matcher matchPlace(String text) {
        Matcher place = PLACE.matcher(text.strip());
        if (!place.matches() || (place.group("ipv6") != null && !NetUtil.isValidIpV6Address(place.group("ipv6")))) {
            throw malformed("the join address does not start with madang://HOST:PORT (an IPv6 host goes in"
                    + " brackets); copy the whole address that the server printed");
        }
        return place;
    }

    private static String unwrap(String pasted) {
        return WRAPPED.matcher(LINE_BREAK.matcher(pasted).replaceAll("")).replaceAll("");
    }

    private static int parsePort(@Nullable String text, int defaultPort) {
        int port = text == null ? defaultPort : text.matches("\\d{1,5}") ? Integer.parseInt(text) : 0;
        if (port < 1 || port > MAX_PORT) {
            throw malformed("the port to join is not a number from 1 to " + MAX_PORT
                    + "; use the port that the server printed");
        }
        return port;
    }
}
