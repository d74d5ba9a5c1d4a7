package dev.madang.net.internal.discovery;

import dev.madang.net.ConnectionError;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;

/** Looks for a game's hosts on this machine's private subnets, once a second, until it is closed. Any thread may use it. */
public final class Finder implements AutoCloseable {
    private static final long QUERY_NANOS = Duration.ofSeconds(1).toNanos();

    private final long search = new SecureRandom().nextLong();
    private final HeardGames heard = new HeardGames();
    private final byte[] query;
    private final LanSocket socket;
    private long nextQuery = System.nanoTime();

    private Finder(String game) {
        query = Packets.query(Packets.gameId(game), search);
        socket = LanSocket.open(0);
    }

    /**
     * Starts to search on a daemon thread.
     *
     * @throws ConnectionError with {@code CANNOT_LISTEN} if the system gives it no socket
     */
    public static Finder open(String game) {
        Finder finder = new Finder(game);
        finder.socket.repeat("madang-finder", finder::step);
        return finder;
    }

    /** Returns at once the games that have answered in the last 3.5 seconds, 64 at most, the first found first. */
    public List<Found> games() {
        return heard.list(System.nanoTime());
    }

    private void step() {
        if (System.nanoTime() - nextQuery >= 0) {
            socket.broadcast(query, Packets.PORT);
            nextQuery = System.nanoTime() + QUERY_NANOS;
        }
        long millis = Duration.ofNanos(nextQuery - System.nanoTime()).toMillis();
        socket.receive((int) Math.max(1, millis)).ifPresent(this::note);
    }

    private void note(LanSocket.Received packet) {
        Packets.readAnswer(packet.bytes())
                .filter(answer -> answer.search() == search)
                .ifPresent(answer -> heard.add(
                        answer.host(), packet.sender().getAddress(), answer.announcement(), System.nanoTime()));
    }

    /** Stops at once. */
    @Override
    public void close() {
        socket.close();
    }
}
