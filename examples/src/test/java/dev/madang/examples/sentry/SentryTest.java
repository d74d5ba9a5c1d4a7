package dev.madang.examples.sentry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.Controller;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import org.junit.jupiter.api.Test;

class SentryTest {
    private final Simulation simulation = Simulation.start(Compound.class, 1);
    private final World world = simulation.world();

    @Test
    void itSeesNeitherBehindItNorThroughAWall() {
        standAt(180, 4);
        simulation.step(10);
        assertThat(turret().alarmed).isFalse();

        standAt(50, 8);
        turret().transform().setRotation(Quat.axisAngle(Vec3.Y, 50));
        simulation.step(10);
        assertThat(turret().alarmed).isFalse();
        assertThat(world.all(Shot.class)).isEmpty();
    }

    @Test
    void itTurnsTheShorterWayAndHits() {
        standAt(340, 6);
        turret().transform().setRotation(Quat.axisAngle(Vec3.Y, 10));
        for (int tick = 0; tick < 90; tick++) {
            simulation.step(1);
            assertThat(Maths.deltaAngle(
                            0, turret().transform().rotation().toEuler().y()))
                    .isBetween(-20.5f, 10f);
        }

        assertThat(world.first(Intruder.class).hits).isPositive();
    }

    @Test
    void aShotLeavesAMarkThatLiesOnTheSurfaceAndOldMarksMakeRoom() {
        for (int shot = 0; shot < 120; shot++) {
            world.spawn(Shot.PREFAB, turret().transform()).transform().setRotation(Quat.axisAngle(Vec3.Y, 100));
            simulation.step(4);
        }

        assertThat(world.all(Mark.class)).hasSize(100);
        assertThat(world.first(Mark.class).transform().rotation().rotate(Vec3.Y).angleTo(Vec3.X.times(-1)))
                .isLessThan(0.1f);
    }

    private void standAt(float degrees, float distance) {
        if (world.first(Intruder.class) == null) {
            simulation.join(Controller.IDLE);
        }
        world.first(Intruder.class)
                .transform()
                .teleport(Quat.axisAngle(Vec3.Y, degrees).rotate(new Vec3(0, 0.91f, distance)));
    }

    private Turret turret() {
        return world.first(Turret.class);
    }
}
