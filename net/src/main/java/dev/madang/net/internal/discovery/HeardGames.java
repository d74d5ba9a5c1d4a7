package dev.madang.net.internal.discovery;

import java.net.InetAddress;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The hosts that have answered lately, in the order in which they first did. Any thread may use it. */
final class HeardGames {
    static final int MAX_GAMES = 64;
    static final int MAX_AT_ONE_ADDRESS = 16;

    /** Outlasts two lost answers in a row. */
    private static final long FORGET_NANOS = Duration.ofMillis(3500).toNanos();
    /** A host keeps the address at which it was first heard, until that has been silent for this long. */
    private static final long MOVE_NANOS = Duration.ofMillis(2500).toNanos();

    private record Heard(InetAddress sender, Found game, long nanos) {}

    private final Map<Long, Heard> byHost = new LinkedHashMap<>();

    synchronized void add(long host, InetAddress sender, Announcement game, long nanos) {
        forgetSilent(nanos);
        Heard before = byHost.get(host);
        boolean taken = before == null
                ? byHost.size() < MAX_GAMES && hasRoomAt(sender)
                : before.sender.equals(sender) || (nanos - before.nanos > MOVE_NANOS && hasRoomAt(sender));
        if (taken) {
            String address = "madang://" + sender.getHostAddress() + ":" + game.port() + "/#" + game.key();
            byHost.put(
                    host, new Heard(sender, new Found(game.name(), game.players(), game.maxPlayers(), address), nanos));
        }
    }

    synchronized List<Found> list(long nanos) {
        forgetSilent(nanos);
        return byHost.values().stream().map(Heard::game).toList();
    }

    private boolean hasRoomAt(InetAddress sender) {
        return byHost.values().stream()
                        .filter(heard -> heard.sender.equals(sender))
                        .count()
                < MAX_AT_ONE_ADDRESS;
    }

    private void forgetSilent(long nanos) {
        byHost.values().removeIf(heard -> nanos - heard.nanos > FORGET_NANOS);
    }
}
