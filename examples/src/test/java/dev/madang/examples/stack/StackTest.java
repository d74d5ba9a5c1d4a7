package dev.madang.examples.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.examples.support.PinnedHash;
import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.physics.Body;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StackTest {
    private final Simulation simulation = Simulation.start(Yard.class, 1);
    private final World world = simulation.world();
    private boolean held;

    private static long fallenIn(World world) {
        return world.all(Crate.class).stream().filter(Crate::hasFallen).count();
    }

    @Test
    void thePyramidIsShotDownRewoundAndReplayedBitForBit() {
        simulation.join(Controller.of(Cannon.class, cannon -> {
            Vec2 lowerAndLower = Vec2.fromAngle(22 - world.tick() / 25f);
            return new Cannon.Orders(lowerAndLower, world.tick() > 80, held, false);
        }));
        simulation.step(75);
        assertThat(world.all(Crate.class))
                .allMatch(crate -> crate.component(Body.class).isSleeping());
        long[] hashes = new long[400];
        for (int i = 0; i < hashes.length; i++) {
            hashes[i] = simulation.stateHash();
            simulation.step();
        }
        assertThat(fallenIn(world)).isGreaterThan(20);

        held = true;
        for (int i = hashes.length - 1; i >= 0; i--) {
            simulation.step();
            assertThat(simulation.stateHash()).as("going back to %d", i).isEqualTo(hashes[i]);
        }
        assertThat(fallenIn(world)).isZero();

        held = false;
        for (int i = 0; i < hashes.length; i++) {
            assertThat(simulation.stateHash()).as("going on to %d", i).isEqualTo(hashes[i]);
            simulation.step();
        }
    }

    @Test
    void leftAloneItIsKnockedOverUnderTheSyncTest() {
        SyncTest.watch(simulation);

        simulation.step(600);

        assertThat(fallenIn(world)).isGreaterThan(20);
    }

    @Test
    void aClientShootsItDownAndAgreesOnceItRests() {
        TestMatch match = new TestMatch(Yard.class, Conditions.lag(150).loss(5));
        TestClient gunner = match.join(
                Controller.of(Cannon.class, cannon -> new Cannon.Orders(Vec2.fromAngle(14), true, false, false)));
        match.step(240);

        gunner.setController(Controller.IDLE);
        match.step(1200);

        assertThat(fallenIn(gunner.world())).isGreaterThan(20);
        match.assertClientsAgree();
    }

    @ParameterizedTest
    @MethodSource("dev.madang.examples.support.PinnedHash#javas")
    void tenSecondsEndInOneStateOnEveryJdk(Path java, @TempDir Path folder) throws IOException {
        PinnedHash.check("3a94341aa5d682ca", java, folder, Stack.class, "--ticks", "600");
    }
}
