package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.Admission;
import dev.madang.net.Authenticator;
import dev.madang.net.transport.Conditions;
import dev.madang.world.Controller;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Runs the samples that the Javadoc of {@link Authenticator} and {@link Conditions} quotes. */
class SamplesTest {
    @Test
    void aKnownTicketGivesAnAccountAndAnyOtherIsRefused() {
        Map<String, String> accountsByTicket = Map.of("7f3a", "Hana");
        Authenticator tickets = ticket -> CompletableFuture.completedFuture(
                accountsByTicket.containsKey(ticket)
                        ? Admission.as(accountsByTicket.get(ticket))
                        : Admission.refused("that ticket has expired"));
        TestMatch match = new TestMatch(Prairie.class, Conditions.lag(100));
        match.setAuthenticator(tickets);

        TestClient hana = match.tryToJoin(Controller.IDLE, "7f3a");
        TestClient stranger = match.tryToJoin(Controller.IDLE, "0000");

        assertThat(hana.player().name()).isEqualTo("Hana");
        assertThat(stranger.closedBecause()).isEqualTo("that ticket has expired");
    }

    @Test
    void eachFaultLeavesTheOthersAsTheyWere() {
        Conditions poorWifi = Conditions.lag(150).jitter(20).loss(5);
        Conditions narrow = Conditions.lag(80).rate(16_000, 200);

        assertThat(poorWifi).isEqualTo(new Conditions(150, 20, 5, 0));
        assertThat(narrow).isEqualTo(new Conditions(80, 0, 0, 0, 16_000, 200));
    }
}
