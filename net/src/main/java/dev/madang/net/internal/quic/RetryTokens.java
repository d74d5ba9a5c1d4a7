package dev.madang.net.internal.quic;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.quic.QuicTokenHandler;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;

/**
 * Makes a sender prove that it receives before a busy server keeps anything for it (RFC 9000, 8.1.2). A token is its
 * time of issue, a signature, and the id that the client dialled first, which Netty wants at the end. The signature
 * also covers the client's address and the id that it must dial next, so one token opens one connection at a time.
 *
 * <p>Network thread only. The addresses that Netty passes in are the {@link AddressTranslator}'s made-up ones.
 */
final class RetryTokens implements QuicTokenHandler {
    private static final String ALGORITHM = "HmacSHA256";
    private static final int SIGNATURE_BYTES = 16;
    private static final int HEAD_BYTES = Long.BYTES + SIGNATURE_BYTES;

    /** The real sender of an Initial packet, and the connection id that a Retry would tell it to dial. */
    record Caller(InetSocketAddress address, ByteBuffer nextId) {}

    private final BooleanSupplier isBusy;
    private final Supplier<Caller> caller;
    private final long lifetimeNanos;
    private final LongSupplier nanoClock;
    /** Times count from here, so that a token does not tell how long the machine has been up. */
    private final long start;

    private final Mac mac;

    RetryTokens(BooleanSupplier isBusy, Supplier<Caller> caller, long lifetimeMillis, LongSupplier nanoClock) {
        this.isBusy = isBusy;
        this.caller = caller;
        this.nanoClock = nanoClock;
        lifetimeNanos = MILLISECONDS.toNanos(lifetimeMillis);
        start = nanoClock.getAsLong();
        try {
            mac = Mac.getInstance(ALGORITHM);
            mac.init(KeyGenerator.getInstance(ALGORITHM).generateKey());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java runtime has " + ALGORITHM, e);
        }
    }

    /** Without a token, Netty opens the connection at once. */
    @Override
    public boolean writeToken(ByteBuf out, ByteBuf firstId, InetSocketAddress alias) {
        if (!isBusy.getAsBoolean()) {
            return false;
        }
        long issued = now();
        out.writeLong(issued)
                .writeBytes(sign(issued, caller.get().nextId(), firstId))
                .writeBytes(firstId.duplicate());
        return true;
    }

    @Override
    public TokenValidationResult validateToken(ByteBuf token, InetSocketAddress alias, ByteBuf dialledId) {
        if (token.readableBytes() < HEAD_BYTES || token.readableBytes() > maxTokenLength()) {
            return TokenValidationResult.invalidToken();
        }
        ByteBuf rest = token.duplicate();
        long issued = rest.readLong();
        byte[] signature = ByteBufUtil.getBytes(rest.readSlice(SIGNATURE_BYTES));
        return MessageDigest.isEqual(signature, sign(issued, dialledId.nioBuffer(), rest))
                        && now() - issued <= lifetimeNanos
                ? TokenValidationResult.odcidFromToken(HEAD_BYTES)
                : TokenValidationResult.invalidToken();
    }

    /** Netty calls the form above. Without the dialled id no token can be checked, so none passes. */
    @Override
    public int validateToken(ByteBuf token, InetSocketAddress alias) {
        return -1;
    }

    @Override
    public int maxTokenLength() {
        return HEAD_BYTES + QuicHeaders.ID_BYTES;
    }

    private long now() {
        return nanoClock.getAsLong() - start;
    }

    private byte[] sign(long issued, ByteBuffer nextId, ByteBuf firstId) {
        InetSocketAddress address = caller.get().address();
        byte[] ip = address.getAddress().getAddress();
        // The lengths keep the bytes of one part from passing as another's.
        mac.update(ByteBuffer.allocate(Long.BYTES + 3 * Integer.BYTES)
                .putLong(issued)
                .putInt(address.getPort())
                .putInt(ip.length)
                .putInt(nextId.remaining())
                .array());
        mac.update(ip);
        mac.update(nextId.duplicate());
        mac.update(firstId.nioBuffer());
        return Arrays.copyOf(mac.doFinal(), SIGNATURE_BYTES);
    }
}
