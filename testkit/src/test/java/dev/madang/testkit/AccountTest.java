package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.Admission;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.Prairie.Settler;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Who takes over which player once a saved world is restored. */
class AccountTest {
    private final TestMatch match = admittingByName();

    @Test
    void aGuestDoesNotTakeOverAnAccount() {
        settlerOf(match.tryToJoin(Controller.IDLE, "alice")).gold = 99;
        TestMatch next = restarted();

        TestClient guest = next.tryToJoin(Controller.IDLE, "");
        TestClient alice = next.tryToJoin(Controller.IDLE, "alice");

        assertThat(((Settler) Ref.to(guest.player()).get(next.server())).gold).isZero();
        assertThat(((Settler) Ref.to(alice.player()).get(next.server())).gold).isEqualTo(99);
    }

    @Test
    void aLoadedPlayerIsNotConnectedUntilSomebodyTakesItOver() {
        match.tryToJoin(Controller.IDLE, "alice");
        match.tryToJoin(Controller.IDLE, "bob");
        TestMatch next = restarted();
        assertThat(next.server().all(Player.class)).map(Player::isConnected).containsExactly(false, false);

        TestClient bob = next.tryToJoin(Controller.IDLE, "bob");
        next.step(30);

        assertThat(bob.world().all(Player.class)).map(Player::isConnected).containsExactly(false, true);
    }

    @Test
    void aRenamedPlayerStaysWithItsAccount() {
        TestClient client = match.tryToJoin(Controller.IDLE, "account-1");
        settlerOf(client).setName("Nick");
        settlerOf(client).gold = 7;

        match.simulation().restore(match.simulation().capture());
        match.step(60);

        assertThat(match.server().all(Player.class)).hasSize(1);
        assertThat(settlerOf(client).gold).isEqualTo(7);
    }

    @Test
    void aFullSaveLetsItsOwnPlayersBackInAndNobodyElse() {
        for (int i = 0; i < 4; i++) {
            match.tryToJoin(Controller.IDLE, "account-" + i);
        }
        TestMatch next = restarted();

        assertThat(next.tryToJoin(Controller.IDLE, "account-2").closedBecause()).isNull();
        assertThat(next.tryToJoin(Controller.IDLE, "stranger").closedBecause()).contains("full");
    }

    private TestMatch restarted() {
        TestMatch next = admittingByName();
        next.simulation().restore(match.simulation().capture());
        return next;
    }

    private Settler settlerOf(TestClient client) {
        return (Settler) Ref.to(client.player()).get(match.server());
    }

    private static TestMatch admittingByName() {
        TestMatch match = new TestMatch(Prairie.class, Conditions.lag(100));
        match.setAuthenticator(name -> CompletableFuture.completedFuture(Admission.as(name)));
        return match;
    }
}
