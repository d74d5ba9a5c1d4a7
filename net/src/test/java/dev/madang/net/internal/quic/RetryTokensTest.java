package dev.madang.net.internal.quic;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class RetryTokensTest {
    private static final long LIFETIME_MILLIS = 10_000;

    private final InetSocketAddress alias = Fixture.loopback(9, 9);
    private InetSocketAddress sender = Fixture.loopback(1, 1);
    private byte[] nextId = Fixture.noise(QuicHeaders.ID_BYTES);
    private long now = 123;
    private final RetryTokens tokens = newServer();
    private final byte[] token = issue();

    @Test
    void aTokenHoldsUntilItExpires() {
        now += MILLISECONDS.toNanos(LIFETIME_MILLIS);
        assertThat(passes(tokens, token)).isTrue();
        now++;
        assertThat(passes(tokens, token)).isFalse();
    }

    @Test
    void aTokenHoldsForOneAddressAndPort() {
        sender = Fixture.loopback(2, 1);
        assertThat(passes(tokens, token)).isFalse();
        sender = Fixture.loopback(1, 2);
        assertThat(passes(tokens, token)).isFalse();
    }

    @Test
    void aTokenHoldsForOneConnectionToOneServer() {
        assertThat(passes(newServer(), token)).isFalse();
        nextId = new byte[QuicHeaders.ID_BYTES];
        assertThat(passes(tokens, token)).isFalse();
    }

    @Test
    void anyChangeSpoilsAToken() {
        for (int i = 0; i < token.length; i++) {
            byte[] changed = token.clone();
            changed[i] ^= 1;
            assertThat(passes(tokens, changed)).isFalse();
            assertThat(passes(tokens, Arrays.copyOf(token, i))).isFalse();
            assertThat(passes(tokens, Arrays.copyOf(token, token.length + 1 + i)))
                    .isFalse();
        }
    }

    private RetryTokens newServer() {
        return new RetryTokens(
                () -> true, () -> new RetryTokens.Caller(sender, ByteBuffer.wrap(nextId)), LIFETIME_MILLIS, () -> now);
    }

    private byte[] issue() {
        ByteBuf out = Unpooled.buffer();
        assertThat(tokens.writeToken(out, Unpooled.wrappedBuffer(Fixture.noise(16)), alias))
                .isTrue();
        return ByteBufUtil.getBytes(out);
    }

    private boolean passes(RetryTokens server, byte[] shown) {
        return server.validateToken(Unpooled.wrappedBuffer(shown), alias, Unpooled.wrappedBuffer(nextId))
                .isValid();
    }
}
