package dev.madang.net.internal.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/**
 * Shows that a client has the private key of an identity. It signs the server's pin along with the challenge, so a host
 * that passes on another server's challenge gets a proof that only it accepts.
 *
 * @param publicKey an Ed25519 key, in X.509
 */
@SuppressWarnings("ArrayRecordComponent")
public record IdentityProof(byte[] publicKey, byte[] signature) {

    private static final int KEY_BYTES = 44;
    private static final int SIGNATURE_BYTES = 64;
    private static final int BARE_KEY_BYTES = 32;

    /** Returns the key without the header that all have, in base64url. */
    public static String idOf(byte[] publicKey) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(Arrays.copyOfRange(publicKey, KEY_BYTES - BARE_KEY_BYTES, KEY_BYTES));
    }

    void write(BitWriter out) {
        for (byte[] bytes : List.of(publicKey, signature)) {
            for (byte each : bytes) {
                out.writeBits(each, Byte.SIZE);
            }
        }
    }

    static IdentityProof read(BitReader in) {
        return new IdentityProof(readBytes(in, KEY_BYTES), readBytes(in, SIGNATURE_BYTES));
    }

    private static byte[] readBytes(BitReader in, int count) {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = (byte) in.readBits(Byte.SIZE);
        }
        return bytes;
    }

    /** Returns the bytes that a client signs. */
    public static byte[] statement(byte[] serverPin, Token challenge) {
        byte[] purpose = "madang identity".getBytes(US_ASCII);
        return ByteBuffer.allocate(purpose.length + 2 * Long.BYTES + serverPin.length)
                .put(purpose)
                .putLong(challenge.high())
                .putLong(challenge.low())
                .put(serverPin)
                .array();
    }
}
