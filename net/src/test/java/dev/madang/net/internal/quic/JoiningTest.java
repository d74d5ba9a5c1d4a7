package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.madang.UserError;
import dev.madang.net.internal.routers.RelayPolicy;
import dev.madang.net.transport.Conditions;
import java.io.IOException;
import java.net.Inet6Address;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JoiningTest extends Fixture {
    @Test
    void everyStartHasItsOwnPinAndSecret() {
        String first = listen().joinAddress();
        String second = listen().joinAddress();
        assertThat(first).matches("madang://127\\.0\\.0\\.1:\\d+/#[\\w-]{43}");
        assertThat(keyOf(second).substring(0, 20)).isNotEqualTo(keyOf(first).substring(0, 20));
        assertThat(keyOf(second).substring(22)).isNotEqualTo(keyOf(first).substring(22));
    }

    @ParameterizedTest
    @CsvSource({"3, the key does not fit the server", "30, the key is wrong"})
    void aWrongPinOrSecretIsRefused(int position, String cause) {
        QuicListener listener = listen();
        String key = keyOf(listener.joinAddress());
        String wrong =
                key.substring(0, position) + (key.charAt(position) == 'A' ? 'B' : 'A') + key.substring(position + 1);

        assertThatThrownBy(() -> dial(listener.joinAddress().replace(key, wrong)))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause)
                .hasMessageNotContainingAny(key, wrong, "\n");
        assertThat(listener.accept()).isNull();
        assertThat(join(listener).server()).isNotNull();
    }

    @Test
    void aForwardedPortWorks() throws IOException {
        QuicListener listener = listen();
        dial(closeLater(new Relay(addressOf(listener))).joinAddress()).sendReliable(noise(5));
        assertThat(receive(await(listener::accept), true)).isEqualTo(noise(5));
    }

    @Test
    void ipv6Works() {
        assumeTrue(OwnAddresses.list().entries().stream()
                .anyMatch(own ->
                        own.address() instanceof Inet6Address && own.address().isLoopbackAddress()));
        QuicListener listener =
                closeLater(new QuicListener("::1", 0, Conditions.PERFECT, Access.PRIVATE, keys(), Timeouts.DEFAULT));
        assertThat(listener.joinAddress()).startsWith("madang://[::1]:");
        dial("localhost:" + addressOf(listener).port()).sendReliable(noise(5));
        assertThat(receive(await(listener::accept), true)).isEqualTo(noise(5));
    }

    @Test
    void localhostFindsTheKeyWhileTheServerRuns() {
        QuicListener listener = listen();
        int port = addressOf(listener).port();
        QuicDialer.connect("localhost", port, Conditions.PERFECT, RelayPolicy.NONE, keys(), Timeouts.DEFAULT)
                .close("found it");
        assertThat(reasonOf(await(listener::accept))).isEqualTo("found it");

        listener.close();
        assertThat(keys()).isEmptyDirectory();
        assertThatThrownBy(() -> dial("localhost:" + port))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("runs no server on port " + port);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerCanReadTheKeyFile() throws IOException {
        Files.createDirectories(keys());
        Path file = keys().resolve(addressOf(listen()).port() + ".key");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Files.getPosixFilePermissions(keys())).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void aStaleOrDamagedKeyFileIsNamed() throws IOException {
        int port = addressOf(listen()).port();
        Path file = keys().resolve(port + ".key");
        Files.writeString(
                file, new JoinAddress("127.0.0.1", port, addressOf(listen()).key()).text());
        assertThatThrownBy(() -> dial("localhost:" + port))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("the server that wrote " + file);

        Files.writeString(file, "madang://");
        assertThatThrownBy(() -> dial("localhost:" + port))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("cannot read a key from " + file);
    }

    @Test
    void aBusyOrImpossiblePortIsExplained() {
        QuicListener first = listen();
        int port = addressOf(first).port();
        assertThatThrownBy(() -> new QuicListener(
                        "127.0.0.1", port, Conditions.PERFECT, Access.PRIVATE, keys(), Timeouts.DEFAULT))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("port " + port, "--port");
        assertThat(keys().resolve(port + ".key")).content().contains(first.joinAddress());
        assertThatThrownBy(() -> new QuicListener(
                        "127.0.0.1", 70_000, Conditions.PERFECT, Access.PRIVATE, keys(), Timeouts.DEFAULT))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("there is no port 70000");
    }

    @Test
    void aClosedPortOnThisMachineShowsThatTheServerIsGone() {
        QuicListener listener = listen();
        listener.close();

        assertThatThrownBy(() -> dial(listener.joinAddress())).isInstanceOf(ServerGone.class);
        assertThatThrownBy(() -> dial(listener.joinAddress(), Conditions.lag(10), Timeouts.DEFAULT))
                .isInstanceOf(ServerGone.class);
    }

    @Test
    void aServerThatIsSilentOrGoneIsExplained() throws IOException {
        QuicListener listener = listen();
        Relay relay = closeLater(new Relay(addressOf(listener)));
        relay.cut();
        assertThatThrownBy(() -> dial(
                        relay.joinAddress(), Conditions.PERFECT, new Timeouts(250, 8000, 500, 10_000, 60_000, 2000)))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith("no server answers at localhost:");

        listener.close();
        assertThatThrownBy(() -> dial(listener.joinAddress()))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith("no server answers at 127.0.0.1:");
    }

    @Test
    void aClientThatShowsNoSecretIsDropped() throws Exception {
        QuicListener listener = listen(new Timeouts(250, 700, 7000, 10_000, 60_000, 2000));
        assertThat(shakeHandsOnly(listener, 1).take()).contains("the key did not reach the server in time");
        assertThat(listener.accept()).isNull();
    }

    @Test
    void idleHandshakesAreBoundedAndKeepNobodyOut() throws Exception {
        QuicListener listener = listen(new Timeouts(250, 60_000, 7000, 10_000, 60_000, 2000));
        BlockingQueue<String> reasons = shakeHandsOnly(listener, ConnectionGate.MAX_STRANGERS);
        assertThat(reasons).isEmpty();
        assertThat(join(listener).server()).isNotNull();
        assertThat(reasons.take()).contains("busy");
        assertThat(listener.accept()).isNull();
    }

    /** Returns the reasons for which the server closes these connections. */
    private BlockingQueue<String> shakeHandsOnly(QuicListener listener, int count) throws Exception {
        Handshakes handshakes = closeLater(new Handshakes(addressOf(listener)));
        for (int i = 0; i < count; i++) {
            handshakes.start().get();
        }
        return handshakes.reasons;
    }

    private static String keyOf(String address) {
        return address.substring(address.indexOf('#') + 1);
    }
}
