package dev.madang.net.internal.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/**
 * Shows that a client has the private key of an identity. It signs the server's pin along with the challenge, so a host
 * that passes on another server's challenge gets a proof that only it accepts.
 *
 * @param publicKey in X.509
 */
@SuppressWarnings("ArrayRecordComponent")
public record Proof(byte[] publicKey, byte[] signature) {
    public static final String ALGORITHM = "Ed25519";

    private static final int KEY_BYTES = 44;
    private static final int SIGNATURE_BYTES = 64;
    private static final int BARE_KEY_BYTES = 32;

    public static Proof sign(KeyPair keys, byte[] serverPin, Token challenge) {
        try {
            Signature signer = Signature.getInstance(ALGORITHM);
            signer.initSign(keys.getPrivate());
            signer.update(statement(serverPin, challenge));
            return new Proof(keys.getPublic().getEncoded(), signer.sign());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Cannot sign with this identity", e);
        }
    }

    /** Returns the key without the header that all have, in base64url. */
    public static String idOf(byte[] publicKey) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(Arrays.copyOfRange(publicKey, KEY_BYTES - BARE_KEY_BYTES, KEY_BYTES));
    }

    public boolean holdsFor(byte[] serverPin, Token challenge) {
        try {
            PublicKey key = KeyFactory.getInstance(ALGORITHM).generatePublic(new X509EncodedKeySpec(publicKey));
            Signature verifier = Signature.getInstance(ALGORITHM);
            verifier.initVerify(key);
            verifier.update(statement(serverPin, challenge));
            return Arrays.equals(key.getEncoded(), publicKey) && verifier.verify(signature);
        } catch (GeneralSecurityException | RuntimeException e) {
            // The JDK's decoder throws either, depending on what is wrong with a key.
            return false;
        }
    }

    void write(BitWriter out) {
        for (byte[] bytes : List.of(publicKey, signature)) {
            for (byte each : bytes) {
                out.writeBits(each, Byte.SIZE);
            }
        }
    }

    static Proof read(BitReader in) {
        return new Proof(readBytes(in, KEY_BYTES), readBytes(in, SIGNATURE_BYTES));
    }

    private static byte[] readBytes(BitReader in, int count) {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = (byte) in.readBits(Byte.SIZE);
        }
        return bytes;
    }

    private static byte[] statement(byte[] serverPin, Token challenge) {
        byte[] purpose = "madang identity".getBytes(US_ASCII);
        return ByteBuffer.allocate(purpose.length + 2 * Long.BYTES + serverPin.length)
                .put(purpose)
                .putLong(challenge.high())
                .putLong(challenge.low())
                .put(serverPin)
                .array();
    }
}
