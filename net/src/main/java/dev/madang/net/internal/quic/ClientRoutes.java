package dev.madang.net.internal.quic;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.buffer.ByteBuf;
import io.netty.channel.socket.DatagramPacket;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Decides where a server's packets for one client go, by the rules of RFC 9000, 9.3. They go to the last route on which
 * the client has answered a {@link PathChallenge}. A route that has yet to prove itself gets copies, within an allowance.
 */
final class ClientRoutes {
    /** A route without proof gets at most this many bytes for each that came from it (RFC 9000, 8). */
    static final int AMPLIFICATION = 3;

    static final int MAX_CANDIDATES = 4;
    /** Longer than the gap between an idle client's keep-alives. */
    static final long FORMER_SILENCE_NANOS = SECONDS.toNanos(1);

    private static final long CHALLENGE_GAP_NANOS = MILLISECONDS.toNanos(25);

    private final Consumer<DatagramPacket> wire;
    private final LongSupplier nanoClock;
    private final RandomGenerator random;
    /** The one that has been silent longest is first. */
    private final Map<NetworkPath, Candidate> candidates = new LinkedHashMap<>();

    private NetworkPath current;
    /**
     * The route before the last move. An eavesdropper whose copies outrun the client's own packets can cause a move, and
     * would then decide what the client gets. So this route is served too, for as long as packets come from it.
     */
    private @Nullable NetworkPath former;

    private long formerExpiry;

    private static final class Candidate {
        final long nonce;
        long nextChallenge;
        long allowance;

        Candidate(long nonce, long now) {
            this.nonce = nonce;
            nextChallenge = now;
        }
    }

    ClientRoutes(NetworkPath first, Consumer<DatagramPacket> wire, LongSupplier nanoClock, RandomGenerator random) {
        current = first;
        this.wire = wire;
        this.nanoClock = nanoClock;
        this.random = random;
    }

    NetworkPath current() {
        return current;
    }

    /** Notes a packet from another route than the current one, which may be a repeat or a forgery. */
    void onAnyPacket(NetworkPath route) {
        if (route.equals(former)) {
            formerExpiry = nanoClock.getAsLong() + FORMER_SILENCE_NANOS;
        }
    }

    /** Notes a packet from another route than the current one, which QUIC has decrypted and had not seen before. */
    void onFreshPacket(NetworkPath route, int bytes) {
        if (route.remote().equals(current.remote())) {
            // Only this machine's end differs, and the client's has its proof.
            current = route;
            return;
        }
        Candidate known = candidates.remove(route);
        Candidate candidate = known != null ? known : new Candidate(random.nextLong(), nanoClock.getAsLong());
        candidate.allowance += (long) AMPLIFICATION * bytes;
        if (candidates.size() == MAX_CANDIDATES) {
            candidates.remove(candidates.keySet().iterator().next());
        }
        candidates.put(route, candidate);
    }

    /** Asks a candidate for its proof, unless it has just been asked. */
    void challenge(NetworkPath route, ByteBuf connectionId) {
        Candidate candidate = candidates.get(route);
        long now = nanoClock.getAsLong();
        if (candidate != null && now - candidate.nextChallenge >= 0) {
            candidate.nextChallenge = now + CHALLENGE_GAP_NANOS;
            ByteBuf question = PathChallenge.question(connectionId, candidate.nonce);
            sendIfAllowed(question, route, candidate);
            question.release();
        }
    }

    /** An answer counts only on the route that was asked, so a late packet cannot undo a move. */
    void onAnswer(NetworkPath route, long nonce) {
        Candidate candidate = candidates.get(route);
        if (candidate == null || candidate.nonce != nonce) {
            return;
        }
        // A former route that is in use stays, or a second move would get rid of it.
        if (route.equals(former) || !isFormerServed()) {
            former = current;
            formerExpiry = nanoClock.getAsLong();
        }
        current = route;
        candidates.clear();
    }

    /** Sends a copy of a packet on each route but the current one that is due one. */
    void sendCopies(ByteBuf packet) {
        NetworkPath served = isFormerServed() ? former : null;
        if (served != null) {
            wire.accept(served.carry(packet.retainedDuplicate()));
        }
        if (!candidates.isEmpty()) {
            candidates.forEach((route, candidate) -> {
                if (!route.equals(served)) {
                    sendIfAllowed(packet, route, candidate);
                }
            });
        }
    }

    private void sendIfAllowed(ByteBuf packet, NetworkPath route, Candidate candidate) {
        if (packet.readableBytes() <= candidate.allowance) {
            candidate.allowance -= packet.readableBytes();
            wire.accept(route.carry(packet.retainedDuplicate()));
        }
    }

    private boolean isFormerServed() {
        return former != null && nanoClock.getAsLong() - formerExpiry < 0;
    }
}
