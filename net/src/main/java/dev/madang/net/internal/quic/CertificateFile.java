package dev.madang.net.internal.quic;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.madang.UserError;
import dev.madang.internal.files.AtomicFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECPublicKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.EllipticCurve;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A server's identity in a PEM file. Errors never quote the file, since it holds the private key. */
final class CertificateFile {
    private static final String CERTIFICATE = "CERTIFICATE";
    private static final String KEY = "PRIVATE KEY";
    private static final Pattern BLOCK = Pattern.compile("(?s)-----BEGIN ([A-Z ]+)-----(.*?)-----END \\1-----");
    private static final int MAX_BYTES = 64 << 10;
    private static final int LINE_LENGTH = 64;
    private static final int MIN_RSA_BITS = 2048;
    /** The curves that QUIC's TLS library signs and verifies with. */
    private static final List<String> CURVES = List.of("secp256r1", "secp384r1");

    private static final String START_OVER = "; restore the file, or name a new one and the server creates it";

    private final Path file;

    CertificateFile(Path file) {
        this.file = file;
    }

    ServerIdentity readOrCreate() {
        if (!Files.isDirectory(file)) {
            AtomicFile.deleteAbandoned(folder());
        }
        if (Files.notExists(file)) {
            create(ServerIdentity.generate());
        }
        List<MatchResult> blocks = BLOCK.matcher(text()).results().toList();
        MatchResult key = onlyKey(blocks);
        X509Certificate certificate = firstCertificate(blocks);
        requireSupported(certificate.getPublicKey());
        ServerIdentity identity =
                new ServerIdentity(privateKey(key, certificate.getPublicKey().getAlgorithm()), certificate);
        if (!identity.keyFitsCertificate()) {
            throw problem("its private key does not belong to its first certificate; put the matching pair in it");
        }
        return identity;
    }

    private void create(ServerIdentity identity) {
        try (AtomicFile draft = new AtomicFile(file)) {
            String text = block(CERTIFICATE, identity.certificate().getEncoded())
                    + block(KEY, identity.privateKey().getEncoded());
            OutputStream out = draft.out();
            out.write(text.getBytes(ISO_8859_1));
            out.flush();
            draft.publishIfFirst();
        } catch (IOException | GeneralSecurityException e) {
            throw problem(
                    "it cannot be created in " + folder() + "; name a file in an existing folder that you may write");
        }
    }

    private Path folder() {
        return requireNonNull(file.toAbsolutePath().getParent());
    }

    private String text() {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MAX_BYTES), ISO_8859_1);
        } catch (IOException e) {
            throw problem((Files.isDirectory(file) ? "it is a folder" : "it cannot be read")
                    + "; name a file that you may read");
        }
    }

    private MatchResult onlyKey(List<MatchResult> blocks) {
        if (blocks.isEmpty()) {
            throw problem("it is not PEM text in ASCII or UTF-8, or is cut short" + START_OVER);
        }
        List<MatchResult> keys =
                blocks.stream().filter(block -> block.group(1).endsWith(KEY)).toList();
        if (keys.size() != 1) {
            throw problem(
                    keys.isEmpty()
                            ? "it has no whole PRIVATE KEY block; append the certificate's key to it"
                            : "it has " + keys.size() + " private keys; keep only the certificate's");
        }
        String label = keys.get(0).group(1);
        if (!label.equals(KEY)) {
            throw problem("its key is " + (label.startsWith("ENCRYPTED") ? "encrypted" : "not PKCS#8")
                    + "; convert it with openssl pkcs8 -topk8 -nocrypt");
        }
        return keys.get(0);
    }

    /** A chain starts with the server's own, and a pin needs no others. */
    private X509Certificate firstCertificate(List<MatchResult> blocks) {
        MatchResult first = blocks.stream()
                .filter(block -> block.group(1).equals(CERTIFICATE))
                .findFirst()
                .orElseThrow(() -> problem("it has no whole CERTIFICATE block; append the key's certificate to it"));
        try {
            return (X509Certificate)
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(bytes(first)));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw problem("its certificate is damaged" + START_OVER);
        }
    }

    private void requireSupported(PublicKey key) {
        boolean supported = key instanceof ECPublicKey ec
                ? CURVES.stream()
                        .anyMatch(name -> curve(name).equals(ec.getParams().getCurve()))
                : key instanceof RSAPublicKey rsa
                        && key.getAlgorithm().equals("RSA")
                        && rsa.getModulus().bitLength() >= MIN_RSA_BITS;
        if (!supported) {
            throw problem("its kind or size of key is not supported; use EC on P-256 or P-384, or RSA of "
                    + MIN_RSA_BITS + " bits or more");
        }
    }

    private PrivateKey privateKey(MatchResult block, String algorithm) {
        try {
            return KeyFactory.getInstance(algorithm).generatePrivate(new PKCS8EncodedKeySpec(bytes(block)));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw problem("its private key is damaged, or is not " + algorithm + " like its certificate" + START_OVER);
        }
    }

    private UserError problem(String causeAndFix) {
        return new UserError("cannot use the certificate " + file + ": " + causeAndFix);
    }

    private static EllipticCurve curve(String name) {
        try {
            AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC");
            parameters.init(new ECGenParameterSpec(name));
            return parameters.getParameterSpec(ECParameterSpec.class).getCurve();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java runtime lacks " + name + "; include jdk.crypto.ec", e);
        }
    }

    private static byte[] bytes(MatchResult block) {
        return Base64.getMimeDecoder().decode(block.group(2));
    }

    private static String block(String label, byte[] bytes) {
        return "-----BEGIN " + label + "-----\n"
                + Base64.getMimeEncoder(LINE_LENGTH, new byte[] {'\n'}).encodeToString(bytes) + "\n-----END " + label
                + "-----\n";
    }
}
