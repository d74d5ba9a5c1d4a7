package dev.madang.net.internal.quic;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.util.Arrays;
import java.util.HexFormat;
import javax.security.auth.x500.X500Principal;

/** A private key and its certificate. The JDK can sign and read a certificate, but not write one. */
record ServerIdentity(PrivateKey privateKey, X509Certificate certificate) {
    private static final int INTEGER = 0x02;
    private static final int BIT_STRING = 0x03;
    private static final int OBJECT_IDENTIFIER = 0x06;
    private static final int UTC_TIME = 0x17;
    private static final int GENERALIZED_TIME = 0x18;
    private static final int SEQUENCE = 0x30;
    /** The object identifier 1.2.840.10045.4.3.2. */
    private static final String ECDSA_WITH_SHA256 = "2a8648ce3d040302";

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

    /** Lays out a version 1 certificate (RFC 5280, 4.1). Clients check its hash alone, so it never expires. */
    private static X509Certificate selfSign(KeyPair keys) throws GeneralSecurityException {
        byte[] serial = der(INTEGER, new byte[] {1});
        byte[] algorithm = der(SEQUENCE, der(OBJECT_IDENTIFIER, HexFormat.of().parseHex(ECDSA_WITH_SHA256)));
        byte[] name = new X500Principal("CN=madang").getEncoded();
        byte[] validity = der(
                SEQUENCE,
                der(UTC_TIME, "000101000000Z".getBytes(US_ASCII)),
                der(GENERALIZED_TIME, "99991231235959Z".getBytes(US_ASCII)));
        byte[] body = der(
                SEQUENCE,
                serial,
                algorithm,
                name,
                validity,
                name,
                keys.getPublic().getEncoded());

        Signature signer = Signature.getInstance("SHA256withECDSA");
        signer.initSign(keys.getPrivate());
        signer.update(body);
        byte[] noUnusedBits = {0};
        byte[] certificate = der(SEQUENCE, body, algorithm, der(BIT_STRING, noUnusedBits, signer.sign()));
        return (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(certificate));
    }

    /** Encodes a tag, a length below 65,536 and the contents. */
    private static byte[] der(int tag, byte[]... contents) {
        int length = Arrays.stream(contents).mapToInt(part -> part.length).sum();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(tag);
        if (length > 0xff) {
            out.write(0x82);
            out.write(length >> 8);
        } else if (length > 0x7f) {
            out.write(0x81);
        }
        out.write(length);
        Arrays.stream(contents).forEach(out::writeBytes);
        return out.toByteArray();
    }

    @Override
    public String toString() {
        return "(hidden)";
    }
}
