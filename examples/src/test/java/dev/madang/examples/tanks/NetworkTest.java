package dev.madang.examples.tanks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    private static final Conditions BAD = Conditions.lag(150).loss(5);

    private static Controller bot(long seed) {
        return new Tanks().bot(new RandomStream(seed));
    }

    @Test
    void anotherPlayerSeesATankDrive() {
        TestMatch match = new TestMatch(Battle.class, Conditions.lag(150).loss(5));
        TestClient driver = match.join(Controller.of(Tank.class, tank -> new Controls(Vec2.Y, Vec2.X, false)));
        TestClient watcher = match.join(Controller.IDLE);

        match.step(120);

        assertThat(watcher.copyOf(driver.player().pawn()).transform().xy().y()).isGreaterThan(8);
        match.assertClientsAgree();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aTankDrivingAloneIsCorrectedLessThanOnceInAThousandTicks(long seed) {
        TestMatch match = new TestMatch(Battle.class, BAD, seed);
        RandomStream random = new RandomStream(seed);
        // New orders on every tick, so that any input that the server has to guess causes a correction.
        TestClient driver = match.join(Controller.of(
                Tank.class,
                tank -> new Controls(
                        Vec2.fromAngle(tank.transform().angle() + random.between(-30, 30)),
                        Vec2.fromAngle(random.between(0, 360)),
                        random.chance(0.2f))));

        match.step(10_000);

        assertThat(driver.corrections()).as(driver.lastCorrection()).isLessThan(10);
    }

    @Test
    void aForcedDisagreementIsCorrectedOnce() {
        TestMatch match = new TestMatch(Battle.class, BAD);
        TestClient driver = match.join(bot(1));
        match.step(120);

        match.server().first(Tank.class).transform().setPosition(new Vec2(-4, 0));
        match.step(600);

        assertThat(driver.corrections()).isEqualTo(1);
    }

    @Test
    void whenPlayStopsEveryClientAgreesWithTheServer() {
        TestMatch match = new TestMatch(Battle.class, BAD.jitter(20).duplication(2));
        List<TestClient> clients =
                List.of(match.join(bot(1)), match.join(bot(2)), match.join(bot(3)), match.join(bot(4)));
        match.step(3600);

        clients.forEach(client -> client.setController(Controller.IDLE));
        // Nothing is at rest until the longest cooldown, of eight seconds, is over.
        match.step(600);

        assertThat(match.server().all(Commander.class).stream()
                        .mapToInt(each -> each.kills)
                        .sum())
                .isGreaterThan(3);
        match.assertClientsAgree();
    }
}
