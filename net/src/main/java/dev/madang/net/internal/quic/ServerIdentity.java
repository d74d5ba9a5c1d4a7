package dev.madang.net.internal.quic;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.time.ZonedDateTime;
import javax.security.auth.x500.X500Principal;
import org.wildfly.security.x500.cert.X509CertificateBuilder;

/** A server's private key, and the certificate that clients know it by. */
record ServerIdentity(PrivateKey privateKey, X509Certificate certificate) {
    private static final X500Principal NAME = new X500Principal("CN=madang");

    // Clients check the certificate's hash alone, so it never expires, and does not depend on this machine's clock.
    private static final ZonedDateTime VALID_FROM = ZonedDateTime.parse("2000-01-01T00:00:00Z");
    private static final ZonedDateTime VALID_UNTIL = ZonedDateTime.parse("9999-12-31T23:59:59Z");

    /** Makes a fresh key pair, and signs its certificate with it. */
    static ServerIdentity generate() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair keys = generator.generateKeyPair();
            return new ServerIdentity(keys.getPrivate(), selfSign(keys));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java runtime cannot sign with P-256; include jdk.crypto.ec", e);
        }
    }

    boolean keyFitsCertificate() {
        try {
            Signature signature =
                    Signature.getInstance(privateKey.getAlgorithm().equals("EC") ? "SHA256withECDSA" : "SHA256withRSA");
            signature.initSign(privateKey);
            byte[] signed = signature.sign();
            signature.initVerify(certificate.getPublicKey());
            return signature.verify(signed);
        } catch (GeneralSecurityException e) {
            return false;
        }
    }

    private static X509Certificate selfSign(KeyPair keys) throws CertificateException {
        return new X509CertificateBuilder()
                .setSubjectDn(NAME)
                .setIssuerDn(NAME)
                .setNotValidBefore(VALID_FROM)
                .setNotValidAfter(VALID_UNTIL)
                .setPublicKey(keys.getPublic())
                .setSigningKey(keys.getPrivate())
                .setSignatureAlgorithmName("SHA256withECDSA")
                .build();
    }

    @Override
    public String toString() {
        return "(hidden)";
    }
}
