package dev.madang.net.internal.quic;

import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.X509TrustManager;

/** Trusts the one certificate that a join key pins, under whatever name it is reached. */
final class PinnedTrust implements X509TrustManager {
    private final JoinKey key;
    private final Runnable onTrusted;
    private volatile boolean refused;

    PinnedTrust(JoinKey key, Runnable onTrusted) {
        this.onTrusted = onTrusted;
        this.key = key;
    }

    /** Tells a wrong key from other failed handshakes, which Netty reports alike. */
    boolean hasRefused() {
        return refused;
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        if (chain.length == 0 || !key.pins(chain[0])) {
            refused = true;
            throw new CertificateException("The server's certificate is not the pinned one");
        }
        onTrusted.run();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw new CertificateException("Clients are admitted by their secret, never by a certificate");
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }
}
