package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.internal.client.Client;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the fuzz targets working, and holds what fuzzing has found. */
class FuzzTest {
    static final class Trap extends Actor {
        @Replicated(onChange = "sprung")
        int load;

        void sprung(int old) {
            if (!world().hasAuthority()) {
                throw new IllegalStateException("planned failure");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"server", "client", "save", "replay"})
    void theSeedsAreValid(String name) {
        FuzzTarget target = FuzzTarget.named(name);

        assertThat(target.seeds()).isNotEmpty().allSatisfy(seed -> {
            assertThat(seed).isNotEmpty();
            assertThat(target.feed(seed)).isNull();
        });
    }

    @Test
    void stateThatMakesACallbackThrowEndsTheConnectionWithAReason() {
        RawMatch raw = new RawMatch(simulation -> simulation.world().spawn(Trap.class));
        Client client = raw.connect(Controller.IDLE);
        raw.step(60);

        raw.simulation.world().first(Trap.class).load = 1;
        raw.step(60);

        assertThat(client.closedBecause()).isEqualTo("the game failed on this client, with IllegalStateException");
        assertThat(client.failure()).hasMessage("planned failure");
        assertThat(client.simulation()).isNull();
    }
}
