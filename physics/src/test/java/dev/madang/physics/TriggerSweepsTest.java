package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Maths;
import dev.madang.math.Vec3;
import dev.madang.physics.ContactListener.Overlap;
import dev.madang.world.Actor;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each scene crosses a thin trigger within one tick, at many phases, and is rolled back and replayed as it goes. */
class TriggerSweepsTest {
    private static final Shape GATE = Shape.box(new Vec3(0.1f, 4, 4));
    private static final Shape PELLET = Shape.sphere(0.1f);

    static final class Zone extends Lab.Thing implements ContactListener {
        int enters;
        float degreesATick;
        Vec3 jump = Vec3.ZERO;
        float metresATick;

        @Override
        protected void tick() {
            transform().translate(metresATick, 0, 0);
            if (degreesATick != 0) {
                transform().setAngle(transform().angle() + degreesATick);
            }
            if (world().tick() == 3 && !jump.equals(Vec3.ZERO)) {
                transform().teleport(at().plus(jump));
            }
        }

        @Override
        public void onTriggerEnter(Overlap overlap) {
            enters++;
        }
    }

    static final class Hand extends Actor {
        float degrees;

        @Override
        protected void tick() {
            if (world().tick() == 3) {
                transform().setAngle(degrees);
            }
        }
    }

    @Test
    void aChildColliderOfAFastBody() {
        assertEnters(1, (lab, phase) -> {
            Lab.Thing child = lab.fixed(PELLET, -3 - phase, 0, 0);
            child.transform().setParent(flying(lab.fixed(PELLET, -3 - phase, 9, 0), new Vec3(40, 0, 0)));
            return zone(lab, GATE, Vec3.ZERO);
        });
    }

    @Test
    void twoBodiesAtRightAngles() {
        assertEnters(1, (lab, phase) -> {
            flying(lab.fixed(PELLET, -3 - phase, 0, 0), new Vec3(40, 0, 0));
            return flying(zone(lab, PELLET, new Vec3(0, -3 - phase, 0)), new Vec3(0, 40, 0));
        });
    }

    @Test
    void twoBodiesWhosePathsCrossAtOtherTimesDoNotMeet() {
        assertEnters(0, (lab, phase) -> {
            flying(lab.fixed(PELLET, -3 - phase, 0, 0), new Vec3(40, 0, 0));
            return flying(zone(lab, PELLET, new Vec3(0, -3.35f - phase, 0)), new Vec3(0, 40, 0));
        });
    }

    @Test
    void aLaunchedCharacter() {
        assertEnters(1, (lab, phase) -> {
            Course.hiker(lab.world, new Vec3(-5 - 2 * phase, 0, 0)).character.launch(new Vec3(120, 0, 0));
            return zone(lab, GATE, Vec3.ZERO);
        });
    }

    @Test
    void aSwordThatItsOwnCodeSwings() {
        assertEnters(1, (lab, phase) -> {
            flying(lab.fixed(Shape.sphere(0.03f), 0, 0.9f, 0), Vec3.ZERO);
            Zone sword = zone(lab, Shape.box(new Vec3(1, 0.04f, 0.04f)), Vec3.ZERO);
            sword.collider.setOffset(new Vec3(0.5f, 0, 0));
            sword.transform().setAngle(30 * phase);
            sword.degreesATick = 30;
            return sword;
        });
    }

    @ParameterizedTest
    @CsvSource({"2, 45", "2, 85", "3, 45", "15, 75"})
    void theTipOfABladeThatIsTheChildOfATurningHand(float length, float degrees) {
        assertEnters(1, (lab, phase) -> {
            float angle = degrees * (0.1f + 0.8f * phase);
            flying(lab.fixed(PELLET, length * Maths.cos(angle), length * Maths.sin(angle), 0), Vec3.ZERO);
            Hand hand = lab.world.spawn(Hand.class, each -> each.degrees = degrees);
            Zone blade = zone(lab, Shape.box(new Vec3(length, 0.04f, 0.04f)), new Vec3(length / 2, 0, 0));
            blade.transform().setParent(hand);
            return blade;
        });
    }

    @Test
    void aFastBulletThatItsOwnCodeMoves() {
        assertEnters(1, (lab, phase) -> {
            flying(lab.fixed(GATE, 0, 0, 0), Vec3.ZERO);
            Zone bullet = zone(lab, PELLET, new Vec3(-11 - 5 * phase, 0, 0));
            bullet.metresATick = 5;
            return bullet;
        });
    }

    @Test
    void aTeleportCrossesNothing() {
        assertEnters(0, (lab, phase) -> {
            flying(lab.fixed(PELLET, 0.3f + phase / 4, 0, 0), Vec3.ZERO);
            Zone zone = zone(lab, GATE, Vec3.ZERO);
            zone.jump = new Vec3(0.9f, 0, 0);
            return zone;
        });
    }

    private static void assertEnters(int times, BiFunction<Lab, Float, Zone> scene) {
        for (int i = 0; i < 20; i++) {
            Lab lab = new Lab();
            SyncTest.watch(lab.simulation);
            Zone zone = scene.apply(lab, i / 20f);

            lab.step(10);

            assertThat(((Zone) lab.again(zone)).enters).as("phase %d", i).isEqualTo(times);
        }
    }

    private static Zone zone(Lab lab, Shape shape, Vec3 at) {
        Zone zone = Lab.place(lab.world, Zone.class, shape, at);
        zone.collider.setTrigger(true);
        return zone;
    }

    private static <T extends Lab.Thing> T flying(T thing, Vec3 velocity) {
        thing.add(new Body()).setGravityScale(0).setVelocity(velocity);
        return thing;
    }
}
