package dev.madang.net.internal.quic;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.internal.routers.RelayPolicy;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.Link;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A server and its clients on loopback, which are all closed after each test. */
@Timeout(60)
abstract class Fixture {
    @TempDir
    Path home;

    private final ArrayDeque<AutoCloseable> opened = new ArrayDeque<>();

    record Pair(Link client, Link server) {}

    @AfterEach
    void closeAll() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
    }

    <T extends AutoCloseable> T closeLater(T resource) {
        opened.push(resource);
        return resource;
    }

    Path keys() {
        return home.resolve(".madang").resolve("keys");
    }

    QuicListener listen() {
        return listen(Timeouts.DEFAULT);
    }

    QuicListener listen(Timeouts timeouts) {
        return closeLater(new QuicListener("127.0.0.1", 0, Conditions.PERFECT, Access.PRIVATE, keys(), timeouts));
    }

    Link dial(String address) {
        return dial(address, Conditions.PERFECT, Timeouts.DEFAULT);
    }

    Link dial(String address, Conditions conditions, Timeouts timeouts) {
        Link link =
                QuicDialer.connect(address, QuicListener.DEFAULT_PORT, conditions, RelayPolicy.NONE, keys(), timeouts);
        closeLater(() -> link.close("the test is over"));
        return link;
    }

    Pair join(QuicListener listener) {
        return new Pair(dial(listener.joinAddress()), await(listener::accept));
    }

    static JoinAddress addressOf(QuicListener listener) {
        return JoinAddress.parse(listener.joinAddress(), 0);
    }

    /** The reply is far more than an address gets before it has proved itself. */
    static void assertCarriesBothWays(Pair pair) {
        pair.client().sendReliable(noise(10));
        assertThat(receive(pair.server(), true)).isEqualTo(noise(10));
        pair.server().sendReliable(noise(20_000));
        assertThat(receive(pair.client(), true)).isEqualTo(noise(20_000));
    }

    static byte[] receive(Link link, boolean reliable) {
        Link.Event event = await(link::poll);
        assertThat(event)
                .isInstanceOfSatisfying(
                        Link.Received.class,
                        received -> assertThat(received.reliable()).isEqualTo(reliable));
        return ((Link.Received) event).bytes();
    }

    /** Skips what was received before the link closed. */
    static String reasonOf(Link link) {
        while (true) {
            if (await(link::poll) instanceof Link.Closed closed) {
                return closed.reason();
            }
        }
    }

    static InetSocketAddress loopback(int lastByte, int port) {
        return new InetSocketAddress(NetUtil.createInetAddressFromIpAddressString("127.0.0." + lastByte), port);
    }

    static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    static <T> T await(Supplier<T> source) {
        long deadline = System.nanoTime() + SECONDS.toNanos(30);
        while (System.nanoTime() < deadline) {
            T value = source.get();
            if (value != null) {
                return value;
            }
            LockSupport.parkNanos(MILLISECONDS.toNanos(1));
        }
        throw new AssertionError("Nothing came");
    }
}
