package dev.madang.net.internal.discovery;

import dev.madang.net.ConnectionError;
import java.security.SecureRandom;
import java.util.OptionalLong;
import java.util.function.Supplier;

/**
 * Makes a host findable until it is closed. It gives the join key to whoever asks from one of this machine's own private
 * subnets, and sends nothing unasked.
 */
public final class Beacon implements AutoCloseable {
    private final long host = new SecureRandom().nextLong();
    private final AnswerLimit limit = new AnswerLimit();
    private final long game;
    private final Supplier<Announcement> announcement;
    private final LanSocket socket;

    private Beacon(String game, Supplier<Announcement> announcement) {
        this.game = Packets.gameId(game);
        this.announcement = announcement;
        socket = LanSocket.open(Packets.PORT);
    }

    /**
     * Starts to answer the finders that were opened with the same game's name.
     *
     * @param announcement is called for each answer, on the beacon's own thread. If it throws, the beacon closes.
     * @throws ConnectionError with {@code CANNOT_LISTEN} if another program keeps the port to itself
     */
    public static Beacon open(String game, Supplier<Announcement> announcement) {
        Beacon beacon = new Beacon(game, announcement);
        beacon.socket.repeat("madang-beacon", () -> beacon.socket.receive(0).ifPresent(beacon::answer));
        return beacon;
    }

    private void answer(LanSocket.Received query) {
        OptionalLong search = Packets.readQuery(query.bytes(), game);
        if (search.isPresent() && limit.allows(query.sender().getAddress(), System.nanoTime())) {
            socket.send(
                    Packets.answer(new Packets.Answer(search.getAsLong(), host, announcement.get())), query.sender());
        }
    }

    /** Stops at once. Any thread may call it. */
    @Override
    public void close() {
        socket.close();
    }
}
