package dev.madang.net.internal.routers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.net.ConnectionError;
import dev.madang.net.TurnServer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RelayPolicyTest {
    @ParameterizedTest
    @CsvSource({
        "ada:pw@turn.example:5349, ada, pw, turn.example, 5349",
        "ada:p:w@x@192.0.2.1, ada, p:w@x, 192.0.2.1, 3478",
        "1798761600:ada:q+/=@[2001:db8::1]:1, 1798761600:ada, q+/=, 2001:db8::1, 1",
        "1798761600:q+/=@host:1, 1798761600, q+/=, host, 1"
    })
    void readsFixedAndTimeLimitedCredentials(String setting, String user, String password, String host, int port)
            throws Exception {
        TurnServer server = RelayPolicy.parse(setting);

        assertThat(server.host()).isEqualTo(host);
        assertThat(server.port()).isEqualTo(port);
        assertThat(server.logins().call()).isEqualTo(new TurnServer.Login(user, password));
        assertThat(server + " " + server.logins().call()).doesNotContain(password);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"hunter2@host:1", "ada:hunter2", "ada:hunter2@", "ada:hunter2@host:0", "ada:hunter2@host:65536"})
    void namesTheFormAndNotThePassword(String setting) {
        assertThatThrownBy(() -> RelayPolicy.parse(setting))
                .isInstanceOf(ConnectionError.class)
                .hasMessageContaining("USER:PASSWORD@HOST:PORT")
                .hasMessageNotContaining("hunter2");
    }
}
