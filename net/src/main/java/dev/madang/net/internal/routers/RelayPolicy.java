package dev.madang.net.internal.routers;

import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.TurnServer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a game has said about relays.
 *
 * @param forced whether no player may learn another's address
 */
public record RelayPolicy(@Nullable TurnServer server, boolean forced) {
    public static final RelayPolicy NONE = new RelayPolicy(null, false);
    public static final String VARIABLE = "MADANG_TURN";

    private static final int USUAL_PORT = 3478;

    /** The user of time-limited credentials is a time, a colon and a name. */
    private static final Pattern SETTING = Pattern.compile("(?<user>\\d{9,}:[^:]*|[^:]+):(?<password>.+)"
            + "@(?:\\[(?<ipv6>[\\p{XDigit}:.]+)]|(?<name>[\\w.-]+))(?::(?<port>\\d{1,5}))?");

    /** Reads USER:PASSWORD@HOST:PORT. Its error does not quote the text, which holds a password. */
    public static TurnServer parse(String setting) {
        Matcher parts = SETTING.matcher(setting);
        int port =
                !parts.matches() ? 0 : parts.group("port") == null ? USUAL_PORT : Integer.parseInt(parts.group("port"));
        if (port < 1 || port > 65_535) {
            throw new ConnectionError(
                    EndReason.NO_RELAY, VARIABLE + " is not USER:PASSWORD@HOST:PORT; correct it, or unset it");
        }
        String host = Objects.requireNonNullElse(parts.group("ipv6"), parts.group("name"));
        return new TurnServer(host, port, parts.group("user"), parts.group("password"));
    }

    TurnServer requireServer() {
        if (server == null) {
            throw new ConnectionError(
                    EndReason.NO_RELAY,
                    "no relay is named (set " + VARIABLE + "=USER:PASSWORD@HOST:PORT, or override Game.turnServer)");
        }
        return server;
    }
}
