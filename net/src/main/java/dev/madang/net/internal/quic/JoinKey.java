package dev.madang.net.internal.quic;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * The pin of a server's certificate and, unless the server is public, the secret that admits a client. Only
 * {@link #text} reveals it.
 */
final class JoinKey {
    static final int SECRET_BYTES = 16;
    static final int TEXT_LENGTH = 43;
    private static final int PUBLIC_TEXT_LENGTH = 22;
    private static final int PIN_BYTES = 16;
    private static final String DERIVATION = "HmacSHA256";

    private final byte[] pin;
    private final byte[] secret;

    private JoinKey(byte[] pin, byte[] secret) {
        this.pin = pin;
        this.secret = secret;
    }

    /** The secret comes from the private key, so it lasts as long as the pin and needs no storage of its own. */
    static JoinKey withSecret(ServerIdentity identity) {
        try {
            Mac mac = Mac.getInstance(DERIVATION);
            mac.init(new SecretKeySpec(identity.privateKey().getEncoded(), DERIVATION));
            byte[] secret = mac.doFinal("madang join secret".getBytes(US_ASCII));
            return new JoinKey(pinOf(identity.certificate()), Arrays.copyOf(secret, SECRET_BYTES));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Cannot derive a join secret", e);
        }
    }

    static JoinKey withoutSecret(ServerIdentity identity) {
        return new JoinKey(pinOf(identity.certificate()), new byte[0]);
    }

    static JoinKey parse(String text) {
        if (text.length() != TEXT_LENGTH && text.length() != PUBLIC_TEXT_LENGTH) {
            throw JoinAddress.malformed(
                    "the key in the join address is " + (text.length() < TEXT_LENGTH ? "cut short" : "too long") + " ("
                            + text.length() + " characters, not " + TEXT_LENGTH + ", or a public server's "
                            + PUBLIC_TEXT_LENGTH + "); " + JoinAddress.COPY_IT_AGAIN);
        }
        if (text.matches("[\\w-]+")) {
            byte[] bytes = Base64.getUrlDecoder().decode(text);
            JoinKey key =
                    new JoinKey(Arrays.copyOf(bytes, PIN_BYTES), Arrays.copyOfRange(bytes, PIN_BYTES, bytes.length));
            // The decoder ignores the last character's spare bits, and so would accept a mistyped one.
            if (key.text().equals(text)) {
                return key;
            }
        }
        throw JoinAddress.malformed("the key in the join address is damaged; " + JoinAddress.COPY_IT_AGAIN);
    }

    String text() {
        byte[] bytes = ByteBuffer.allocate(PIN_BYTES + secret.length)
                .put(pin)
                .put(secret)
                .array();
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    /** Returns what a client shows, which is zeros if there is no secret. */
    byte[] secret() {
        return Arrays.copyOf(secret, SECRET_BYTES);
    }

    byte[] pin() {
        return pin.clone();
    }

    boolean pins(X509Certificate certificate) {
        return MessageDigest.isEqual(pin, pinOf(certificate));
    }

    /** Takes the same time wherever the offer differs. */
    boolean admits(byte[] offeredSecret) {
        return secret.length == 0 || MessageDigest.isEqual(secret, offeredSecret);
    }

    @Override
    public String toString() {
        return "(hidden)";
    }

    private static byte[] pinOf(X509Certificate certificate) {
        try {
            return Arrays.copyOf(MessageDigest.getInstance("SHA-256").digest(certificate.getEncoded()), PIN_BYTES);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Cannot hash a certificate", e);
        }
    }
}
