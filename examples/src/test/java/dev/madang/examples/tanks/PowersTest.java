package dev.madang.examples.tanks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.abilities.Tag;
import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import dev.madang.world.Timer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PowersTest {
    private static final Powers.Buttons DASH = new Powers.Buttons(true, false, false, false);
    private static final Powers.Buttons BURN = new Powers.Buttons(false, true, false, false);
    private static final Powers.Buttons SHIELD = new Powers.Buttons(false, false, true, false);
    private static final Powers.Buttons STUN = new Powers.Buttons(false, false, false, true);

    private final Simulation simulation = Simulation.start(Battle.class, 1);

    private static Controls standing(Powers.Buttons buttons) {
        return new Controls(Vec2.ZERO, Vec2.X, false, buttons);
    }

    private Tank join(float x, Controls orders) {
        Tank tank =
                (Tank) simulation.join(Controller.of(Tank.class, own -> orders)).pawn();
        tank.transform().setPosition(new Vec2(x, 7));
        tank.transform().setAngle(0);
        return tank;
    }

    @Test
    void aDashCoversThreeTimesTheGround() {
        Tank tank = join(-2, standing(DASH));
        simulation.step(60);
        assertThat(tank.transform().xy().x() + 2).isCloseTo(3 * Tank.SPEED * 0.25f, within(0.3f));
    }

    @Test
    void aBurningShellGoesOnHurtingAndCanScore() {
        Tank shooter = join(-2, standing(BURN));
        Tank target = join(2, standing(Powers.Buttons.NONE));
        target.abilities.setBase(Stats.HEALTH, Shell.DAMAGE + 6 * 4);
        simulation.step(180);
        assertThat(target.health()).isEqualTo(4);
        simulation.step(30);
        assertThat(((Commander) shooter.player()).kills).isEqualTo(1);
    }

    @Test
    void aShieldTakesTheHitKeepsOffFireAndThenGoes() {
        join(-2, standing(BURN));
        Tank target = join(2, standing(SHIELD));
        simulation.step(60);
        assertThat(target.abilities.get(Stats.SHIELD)).isEqualTo(Stats.FULL_SHIELD - Shell.DAMAGE);
        simulation.step(120);
        assertThat(target.abilities.get(Stats.SHIELD)).isZero();
        assertThat(target.health()).isEqualTo(Tank.FULL_HEALTH);
    }

    @Test
    void aStunnedTankNeitherDrivesNorFires() {
        join(-2, standing(STUN));
        Tank target = join(2, new Controls(new Vec2(-0.2f, 0), Vec2.X, true));
        simulation.step(20);
        Vec2 stopped = target.transform().xy();
        Timer reload = target.reload;
        simulation.step(70);
        assertThat(target.transform().xy()).isEqualTo(stopped);
        assertThat(target.reload).isEqualTo(reload);
        simulation.step(30);
        assertThat(target.transform().xy().x()).isLessThan(stopped.x());
    }

    @Test
    void botsUseEveryPowerUnderTheSyncTest() {
        for (int i = 0; i < 6; i++) {
            simulation.joinBot(new Tanks().bot(new RandomStream(i)));
        }
        SyncTest.watch(simulation);
        Set<Tag> unseen = new HashSet<>(List.of(Stats.TRAIL, Stats.FLAMES, Stats.BUBBLE, Stats.STARS));
        while (!unseen.isEmpty() && simulation.world().tick() < 1800) {
            simulation.step();
            simulation.world().all(Tank.class).forEach(tank -> unseen.removeIf(tank.abilities::hasCue));
        }
        assertThat(unseen).isEmpty();
    }

    @Test
    void at200MillisecondsEachActsOnTheTickOfItsPressAndIsNeverCorrected() {
        TestMatch match = new TestMatch(Battle.class, Conditions.lag(200));
        TestClient client = match.join(Controller.of(Tank.class, tank -> standing(Powers.Buttons.NONE)));
        match.step(120);
        long corrections = client.corrections();
        Tank own = (Tank) client.player().pawn();
        client.setController(Controller.of(Tank.class, tank -> standing(new Powers.Buttons(true, true, true, true))));
        long before = client.world().tick();
        match.stepUntil(() -> client.world().tick() > before);

        assertThat(own.body.velocity().length()).isGreaterThan(2 * Tank.SPEED);
        assertThat(own.abilities.get(Stats.SHIELD)).isEqualTo(Stats.FULL_SHIELD);
        assertThat(client.world().all(Shell.class))
                .extracting(shell -> shell.kind)
                .containsExactlyInAnyOrder(Shell.Kind.BURNING, Shell.Kind.STUNNING);
        assertThat(match.server().all(Shell.class)).isEmpty();
        match.step(600);
        assertThat(client.corrections()).as(client.lastCorrection()).isEqualTo(corrections);
    }
}
