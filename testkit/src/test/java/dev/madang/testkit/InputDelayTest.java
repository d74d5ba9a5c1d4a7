package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.net.transport.Conditions;
import dev.madang.testkit.Ring.Boxer;
import dev.madang.testkit.Ring.Hands;
import dev.madang.testkit.Ring.Moves;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputDelayTest {
    static final class Fixed extends Ring {
        @Override
        protected float inputDelay(float roundTripSeconds) {
            return 0.1f;
        }
    }

    static final class Following extends Ring {
        @Override
        protected float inputDelay(float roundTripSeconds) {
            return roundTripSeconds / 2;
        }
    }

    static final class Negative extends Ring {
        @Override
        protected float inputDelay(float roundTripSeconds) {
            return -1;
        }
    }

    private final Hands hands = new Hands();

    @Test
    void aPersonWaitsAsLongOfflineAsOnlineAndABotNotAtAll() {
        Simulation alone = Simulation.start(Fixed.class, 1);
        Boxer person = (Boxer) alone.join(hands).pawn();
        Boxer bot = (Boxer) alone.joinBot(pawn -> Moves.JAB).pawn();
        hands.queue.add(Moves.JAB);
        alone.step(6);
        assertThat(List.of(person.jabs, bot.jabs)).containsExactly(0, 6);
        alone.step();
        assertThat(person.jabs).isOne();

        for (int lag : new int[] {0, 150}) {
            TestMatch match = new TestMatch(Fixed.class, Conditions.lag(lag));
            TestClient client = match.join(hands);
            match.step(120);
            assertThat(ticksUntilAJabRuns(match, client)).isEqualTo(6);
            assertThat(client.corrections()).as(client.lastCorrection()).isZero();
        }
    }

    @Test
    void theDelayComesOffWhatAClientMustGuess() {
        assertThat(leadWith(Ring.class) - leadWith(Fixed.class)).isBetween(5L, 7L);
    }

    @Test
    void aDelayThatFollowsTheLagLosesAndDoublesNoPress() {
        TestMatch match = new TestMatch(Following.class, Conditions.lag(100));
        TestClient client = match.join(hands);
        int jabs = 0;
        for (int lag : new int[] {100, 400, 40}) {
            client.setConditions(Conditions.lag(lag));
            for (int i = 0; i < 200; i++, jabs++) {
                hands.queue.add(Moves.JAB);
                match.stepUntil(hands.queue::isEmpty);
                match.step(4);
            }
            match.step(60);
            assertThat(ticksUntilAJabRuns(match, client)).isCloseTo(lag * 60L / 2000, within(2L));
            jabs++;
        }
        match.step(60);

        assertThat(match.server().first(Boxer.class).jabs).isEqualTo(jabs);
    }

    @Test
    void aHostsInputsReachClientsWhileTheyWait() {
        assertThat(errorOfAWeavingHost(Fixed.class)).isLessThan(errorOfAWeavingHost(Ring.class) / 3);
    }

    @Test
    void aNegativeDelayIsRefused() {
        Simulation alone = Simulation.start(Negative.class, 1);
        alone.join(hands);

        assertThatThrownBy(alone::step).hasMessageContaining("inputDelay").hasMessageContaining("-1");
    }

    private long ticksUntilAJabRuns(TestMatch match, TestClient client) {
        int before = client.world().first(Boxer.class).jabs;
        hands.queue.add(Moves.JAB);
        match.stepUntil(hands.queue::isEmpty);
        long pressed = client.world().tick();
        match.stepUntil(() -> client.world().first(Boxer.class).jabs > before);
        return client.world().tick() - pressed;
    }

    private long leadWith(Class<? extends Ring> rules) {
        TestMatch match = new TestMatch(rules, Conditions.lag(150));
        TestClient client = match.join(hands);
        match.step(300);
        return client.world().tick() - match.server().tick();
    }

    private float errorOfAWeavingHost(Class<? extends Ring> rules) {
        TestMatch match = new TestMatch(rules, Conditions.lag(150));
        Player host =
                match.simulation().join(pawn -> new Moves(pawn.world().tick() % 60 < 30 ? 5 : -5, false, false, false));
        TestClient client = match.join(hands);
        match.step(1200);
        return client.drawnError(host.pawn());
    }
}
