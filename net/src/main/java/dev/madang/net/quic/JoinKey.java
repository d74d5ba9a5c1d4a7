package dev.madang.net.quic;

import dev.madang.engine.UserError;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.Base64;

/** The pin of a server's certificate and the secret that admits a client. Only {@link #text} reveals it. */
final class JoinKey {
    static final int SECRET_BYTES = 16;
    static final int TEXT_LENGTH = 43;
    private static final int PIN_BYTES = 16;

    private final byte[] pin;
    private final byte[] secret;

    private JoinKey(byte[] pin, byte[] secret) {
        this.pin = pin;
        this.secret = secret;
    }

    static JoinKey generate(X509Certificate certificate) {
        byte[] secret = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        return new JoinKey(pinOf(certificate), secret);
    }

    static JoinKey parse(String text) {
        if (text.length() != TEXT_LENGTH) {
            throw new UserError(
                    "the key in the join address is " + (text.length() < TEXT_LENGTH ? "cut short" : "too long") + " ("
                            + text.length() + " characters, not " + TEXT_LENGTH + "); " + JoinAddress.COPY_IT_AGAIN);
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
        throw new UserError("the key in the join address is damaged; " + JoinAddress.COPY_IT_AGAIN);
    }

    String text() {
        byte[] bytes = ByteBuffer.allocate(PIN_BYTES + SECRET_BYTES)
                .put(pin)
                .put(secret)
                .array();
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    byte[] secret() {
        return secret.clone();
    }

    boolean pins(X509Certificate certificate) {
        return MessageDigest.isEqual(pin, pinOf(certificate));
    }

    /** Takes the same time wherever the offer differs. */
    boolean admits(byte[] offeredSecret) {
        return MessageDigest.isEqual(secret, offeredSecret);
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
