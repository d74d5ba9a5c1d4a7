package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.net.transport.Conditions;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A link that carries less than the server has to say. */
class SlowLinkTest {
    record Ping(long tick) {}

    static final class Watcher extends Player {
        @Replicated
        long stamp;

        transient long lastPing;

        @Override
        protected void tick() {
            stamp = world().tick();
            if (stamp % 6 == 0) {
                send(new Ping(stamp));
            }
        }

        @Rpc(Route.CLIENT)
        void on(Ping ping) {
            lastPing = ping.tick();
        }
    }

    /** 200 of these want about 77 kB a second. */
    static final class Gnat extends Actor {
        @Replicated
        long stamp;

        @Replicated
        float noise;

        @Override
        protected void tick() {
            stamp = world().tick();
            noise = random().nextFloat();
            transform().translate(random().inCircle(0.3f));
        }
    }

    static final class Marsh extends GameRules<Watcher> {}

    private TestMatch match;
    private TestClient client;

    /** The worst over a stretch of play, in seconds. */
    private record Ages(double own, double messages, double others, double bytesPerSecond) {}

    @ParameterizedTest(name = "{0} gnats, {1} B/s, a queue of {2} ms, {3}% loss")
    @CsvSource({
        "200, 64000, 1000, 0",
        "200, 59000, 1000, 0",
        "200, 64000, 1000, 5",
        "200, 16000, 1000, 0",
        "600, 64000, 3000, 0",
        "200, 50000, 40, 0"
    })
    void everyActorSlowsDownAndTheClientsOwnStateAndMessagesStayFresh(int gnats, int rate, int queue, int loss) {
        start(gnats, Conditions.lag(100).loss(loss).rate(rate, queue));
        play(rate < 50_000 ? 5 : 1);

        Ages ages = play(20);

        assertThat(ages.own).isLessThan(0.7);
        assertThat(ages.messages).isLessThan(0.7);
        assertThat(ages.others).isLessThan(2);
        assertThat(ages.bytesPerSecond).isGreaterThan(0.65 * rate);
    }

    @Test
    void theRateFollowsALinkThatNarrowsAndWidens() {
        start(200, Conditions.lag(100));
        double wanted = play(5).bytesPerSecond;

        client.setConditions(Conditions.lag(100).rate(24_000, 1000));
        play(4);
        assertThat(play(5).own).isLessThan(0.7);

        client.setConditions(Conditions.lag(100));
        play(12);
        assertThat(play(3).bytesPerSecond).isGreaterThan(0.95 * wanted);
    }

    @Test
    void neitherLossNorJitterNorALongerPathIsTakenForAFullLink() {
        start(200, Conditions.lag(50));
        double wanted = play(5).bytesPerSecond;

        client.setConditions(Conditions.lag(300).jitter(60).loss(10));
        play(5);

        assertThat(play(20).bytesPerSecond).isGreaterThan(0.88 * wanted);
    }

    private void start(int gnats, Conditions link) {
        match = new TestMatch(Marsh.class, link);
        client = match.join(Controller.IDLE);
        for (int i = 0; i < gnats; i++) {
            match.server().spawn(Gnat.class);
        }
        match.stepUntil(() -> client.world().all(Gnat.class).size() == gnats);
    }

    private Ages play(int seconds) {
        long bytes = client.bytesReceived();
        long own = 0;
        long messages = 0;
        long others = 0;
        for (int i = 0; i < 60 * seconds; i++) {
            match.step();
            long now = match.server().tick();
            Watcher watcher = (Watcher) client.player();
            own = Math.max(own, now - watcher.stamp);
            messages = Math.max(messages, now - watcher.lastPing);
            for (Gnat gnat : client.world().all(Gnat.class)) {
                others = Math.max(others, now - gnat.stamp);
            }
        }
        return new Ages(
                own / 60.0, messages / 60.0, others / 60.0, (client.bytesReceived() - bytes) / (double) seconds);
    }
}
