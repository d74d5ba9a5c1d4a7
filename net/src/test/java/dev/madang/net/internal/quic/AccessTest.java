package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.UserError;
import dev.madang.internal.files.OwnerOnly;
import dev.madang.net.transport.Conditions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccessTest extends Fixture {
    /** Made for these tests: released.pem by the first release, and the rest by OpenSSL, with the key first. */
    private static final Path SAMPLES = Path.of("src/test/resources/certificates");

    @Test
    void aPublicServerNeedsNoSecretAndIsStillPinned() {
        QuicListener listener = open(new Access(null, true));
        String otherPin = JoinKey.withoutSecret(ServerIdentity.generate()).text();

        assertThat(addressOf(listener).key().text()).hasSize(22);
        assertCarriesMessages(join(listener));
        assertThatThrownBy(() -> dial(listener.joinAddress().replaceAll("#.*", "#" + otherPin)))
                .hasMessageContaining("does not fit");
    }

    @Test
    void aCreatedFileKeepsTheKeyAndItsPublicAddressOpensNoPrivateServer() throws IOException {
        Path file = home.resolve("server.pem");
        String first = addressOf(open(new Access(file, false))).key().text();
        String pin = addressOf(open(new Access(file, true))).key().text();
        QuicListener restarted = open(new Access(file, false));

        assertThat(addressOf(restarted).key().text()).isEqualTo(first);
        assertCarriesMessages(join(restarted));
        assertThatThrownBy(() -> dial(restarted.joinAddress().replace(first, pin)))
                .hasMessageContaining("the key is wrong");
        if (OwnerOnly.isPosix(file)) {
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }

    /** Players hold the join address, so both its pin and its secret must outlast an upgrade of the server. */
    @Test
    void aFileThatTheFirstReleaseCreatedKeepsItsJoinKey() {
        QuicListener listener = open(new Access(SAMPLES.resolve("released.pem"), false));

        assertThat(addressOf(listener).key().text()).isEqualTo("2nIVnGisskyFAcs97vWNrXvA0bNHJuLBW8MXN1pIhso");
        assertCarriesMessages(join(listener));
    }

    @Test
    void aGeneratedCertificateIsSelfSignedAndValidWhateverTheClockSays() throws GeneralSecurityException {
        X509Certificate certificate = ServerIdentity.generate().certificate();

        certificate.verify(certificate.getPublicKey());
        assertThat(certificate.getSigAlgName()).isEqualTo("SHA256withECDSA");
        assertThat(certificate.getNotBefore()).isEqualTo(Instant.parse("2000-01-01T00:00:00Z"));
        assertThat(certificate.getNotAfter()).isEqualTo(Instant.parse("9999-12-31T23:59:59Z"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rsa.pem", "p384.pem"})
    void aSuppliedCertificateServes(String name) {
        assertCarriesMessages(join(open(new Access(SAMPLES.resolve(name), false))));
    }

    @Test
    void howTheFileWasSavedDoesNotChangeTheKey() throws IOException {
        String key = block("rsa.pem", 0);
        String certificate = block("rsa.pem", 1);
        String plain = key + certificate;

        for (String text : List.of(
                certificate + key,
                "\uFEFF" + plain.replace("\n", "\r\n"),
                plain.replace("\n", " \n\n"),
                "subject=CN = test\n" + plain + block("p384.pem", 1))) {
            assertThat(keyOf(text)).isEqualTo(keyOf(plain));
        }
    }

    @Test
    void aBadFileNamesItsFault() throws IOException {
        String key = block("rsa.pem", 0);
        String certificate = block("rsa.pem", 1);
        Path other = home.resolve("other.pem");
        new CertificateFile(other).readOrCreate();

        assertRefused("", "not PEM");
        assertRefused(certificate, "no whole PRIVATE KEY");
        assertRefused(key + certificate.substring(0, 200), "no whole CERTIFICATE");
        assertRefused(key + key + certificate, "2 private keys");
        assertRefused(key.replace("PRIVATE", "RSA PRIVATE") + certificate, "not PKCS#8");
        assertRefused(key.replace("PRIVATE", "ENCRYPTED PRIVATE") + certificate, "encrypted");
        assertRefused(key.replaceFirst("\nMII", "\n") + certificate, "private key is damaged");
        assertRefused(key + certificate.replaceFirst("\nMII", "\n"), "certificate is damaged");
        assertRefused(block("p384.pem", 1) + Files.readString(other), "does not belong");
        assertRefused(Files.readString(SAMPLES.resolve("secp256k1.pem")), "not supported");
        assertRefused(Files.readString(SAMPLES.resolve("ed25519.pem")), "not supported");
    }

    private QuicListener open(Access access) {
        return closeLater(new QuicListener("127.0.0.1", 0, Conditions.PERFECT, access, keys(), Timeouts.DEFAULT));
    }

    private static void assertCarriesMessages(Pair pair) {
        pair.client().sendReliable(noise(10));
        assertThat(receive(pair.server(), true)).isEqualTo(noise(10));
    }

    private void assertRefused(String text, String cause) {
        assertThatThrownBy(() -> keyOf(text))
                .isInstanceOf(UserError.class)
                .message()
                .contains("given.pem", cause)
                .hasLineCount(1);
    }

    private String keyOf(String text) throws IOException {
        Path file = Files.writeString(home.resolve("given.pem"), text);
        return JoinKey.withSecret(new CertificateFile(file).readOrCreate()).text();
    }

    private static String block(String sample, int index) throws IOException {
        return Files.readString(SAMPLES.resolve(sample)).split("(?=-----BEGIN)", -1)[index];
    }
}
