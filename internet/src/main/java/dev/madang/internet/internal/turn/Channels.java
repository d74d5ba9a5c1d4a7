package dev.madang.internet.internal.turn;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.ice4j.attribute.AttributeFactory;
import org.ice4j.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * The channels of one allocation, on which a packet costs 4 bytes and not 36. A peer that has none, or none yet, gets its packets
 * as indications. Network thread only.
 */
final class Channels {
    static final int FIRST = 0x4000;
    static final int LAST = 0x4FFF;

    /** A binding lasts ten minutes, and one that is in use is renewed this often. */
    private static final long RENEWAL_NANOS = SECONDS.toNanos(60);

    private static final long TRUSTED_NANOS = SECONDS.toNanos(9 * 60);
    /** The server keeps a number for its peer for five minutes after the binding has ended. */
    private static final long RESERVED_NANOS = SECONDS.toNanos(16 * 60);

    private static final class Binding {
        final char number;
        final InetSocketAddress peer;
        long askedAt;
        long trustedUntil;

        Binding(char number, InetSocketAddress peer, long now) {
            this.number = number;
            this.peer = peer;
            askedAt = now - RENEWAL_NANOS;
            trustedUntil = now;
        }
    }

    private final Transactions server;
    private final LongSupplier nanoClock;
    private final Map<InetSocketAddress, Binding> byPeer = new HashMap<>();
    private final Map<Character, Binding> byNumber = new HashMap<>();

    Channels(Transactions server, LongSupplier nanoClock) {
        this.server = server;
        this.nanoClock = nanoClock;
    }

    /** Returns the number to send to a peer on, or 0 if there is none yet. It binds and renews as needed. */
    char use(InetSocketAddress peer) {
        long now = nanoClock.getAsLong();
        Binding binding = byPeer.containsKey(peer) ? byPeer.get(peer) : reserve(peer, now);
        if (binding == null) {
            return 0;
        }
        if (now - binding.askedAt >= RENEWAL_NANOS) {
            binding.askedAt = now;
            server.start(new Transactions.Request(
                    Message.CHANNELBIND_REQUEST,
                    id -> List.of(
                            AttributeFactory.createChannelNumberAttribute(binding.number), StunMessages.peer(peer, id)),
                    bound -> binding.trustedUntil = now + TRUSTED_NANOS,
                    code -> {}));
        }
        return now - binding.trustedUntil < 0 ? binding.number : 0;
    }

    @Nullable
    InetSocketAddress peerOf(char number) {
        Binding binding = byNumber.get(number);
        return binding == null ? null : binding.peer;
    }

    void releaseIdle() {
        long now = nanoClock.getAsLong();
        byPeer.values().removeIf(binding -> now - binding.askedAt > RESERVED_NANOS);
        byNumber.values().removeIf(binding -> !byPeer.containsKey(binding.peer));
    }

    private @Nullable Binding reserve(InetSocketAddress peer, long now) {
        for (char number = FIRST; number <= LAST && byNumber.size() <= LAST - FIRST; number++) {
            if (!byNumber.containsKey(number)) {
                Binding binding = new Binding(number, peer, now);
                byNumber.put(number, binding);
                byPeer.put(peer, binding);
                return binding;
            }
        }
        return null;
    }
}
