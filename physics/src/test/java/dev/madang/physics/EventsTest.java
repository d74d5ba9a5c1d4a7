package dev.madang.physics;

import static dev.madang.physics.Lab.BALL;
import static dev.madang.physics.Lab.CUBE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import dev.madang.world.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventsTest {
    /** Writes down what it hears: upper case for collisions, and lower case for triggers. */
    static final class Ear extends Component implements ContactListener {
        String heard = "";
        transient List<Collision> collisions = new ArrayList<>();
        transient List<Parting> partings = new ArrayList<>();

        @Override
        public void onCollisionEnter(Collision collision) {
            heard += "E";
            collisions.add(collision);
        }

        @Override
        public void onCollisionStay(Collision collision) {
            heard += "S";
            collisions.add(collision);
        }

        @Override
        public void onCollisionExit(Parting parting) {
            heard += "X";
            partings.add(parting);
        }

        @Override
        public void onTriggerEnter(Overlap overlap) {
            heard += "e";
        }

        @Override
        public void onTriggerStay(Overlap overlap) {
            heard += "s";
        }

        @Override
        public void onTriggerExit(Parting parting) {
            heard += "x";
            partings.add(parting);
        }
    }

    static final class Coin extends Thing implements ContactListener {
        @Override
        public void onTriggerEnter(Overlap overlap) {
            despawn();
        }
    }

    private final Lab lab = new Lab();

    /** Kinds 0 to 2 are static, dynamic and kinematic; 3 to 5 are the same as triggers. */
    private static Ear ofKind(Lab lab, int kind, float x) {
        Thing thing = lab.fixed(CUBE, x, 0, 0);
        thing.collider.setTrigger(kind >= 3);
        if (kind % 3 != 0) {
            thing.add(new Body()).setGravityScale(0).setType(kind % 3 == 1 ? Body.Type.DYNAMIC : Body.Type.KINEMATIC);
        }
        return thing.add(new Ear());
    }

    @ParameterizedTest
    @CsvSource({"0, -E--ee", "1, EEEeee", "2, -E-eee", "3, -ee-ee", "4, eeeeee", "5, eeeeee"})
    void whoHearsWhatFollowsUnitysTable(int kind, String row) {
        for (int otherKind = 0; otherKind < 6; otherKind++) {
            Lab fresh = new Lab();
            Ear own = ofKind(fresh, kind, 0);
            Ear other = ofKind(fresh, otherKind, 0.9f);

            fresh.step(1);

            String expected = row.substring(otherKind, otherKind + 1).replace("-", "");
            assertThat(List.of(own.heard, other.heard))
                    .as("against %d", otherKind)
                    .containsOnly(expected);
        }
    }

    @Test
    void aCollisionGivesPointsNormalAndImpulseToBothSides() {
        Ear floor = lab.floor().add(new Ear());
        Thing box = lab.loose(CUBE, 3, 0.5f, 0);
        box.body().setMass(6);
        Ear ear = box.add(new Ear());

        lab.step(25);

        ContactListener.Collision resting = ear.collisions.get(24);
        assertThat(resting.other().actor()).isSameAs(floor.actor());
        assertThat(resting.normal().y()).isCloseTo(1, within(1e-4f));
        assertThat(resting.impulse()).isCloseTo(6 * Lab.G / 60, within(0.005f));
        assertThat(resting.points())
                .hasSize(4)
                .allMatch(point -> Math.abs(point.distanceTo(new Vec3(3, 0, 0)) - 0.7071f) < 0.005f);
        assertThat(floor.collisions.get(24).normal().y()).isCloseTo(-1, within(1e-4f));
    }

    @Test
    void aCollisionIsSilentWhileItSleepsAndEndsOnce() {
        Ear floor = lab.floor().add(new Ear());
        Thing box = lab.loose(CUBE, 0, 0.6f, 0);
        Ear ear = box.add(new Ear());

        lab.step(200);
        assertThat(ear.heard).matches("ES{29,60}");
        box.body().setVelocity(new Vec3(0, 9, 0));
        lab.step(10);

        assertThat(ear.heard).matches("ES+X").isEqualTo(floor.heard);
    }

    @Test
    void aBodyFallsThroughATrigger() {
        Thing zone = lab.fixed(CUBE, 0, 0, 0);
        zone.collider.setTrigger(true);
        Ear ear = zone.add(new Ear());
        Thing ball = lab.loose(BALL, 0, 2, 0);

        lab.step(90);

        assertThat(ear.heard).matches("es+x");
        assertThat(ear.partings.get(0).other()).isSameAs(ball.collider);
        assertThat(ball.body().velocity().y()).isCloseTo(-1.5f * Lab.G, within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource({"true, 0, ex", "false, 0, ex", "true, 2.2, ''", "false, 2.2, ''"})
    void aFastBodyIsHeardCrossingAThinTrigger(boolean wallSenses, float height, String expected) {
        Thing wall = lab.fixed(Shape.box(new Vec3(0.02f, 4, 4)), 0, 0, 0);
        Thing bullet = lab.loose(Shape.sphere(0.05f), -7.5f, height, 0);
        (wallSenses ? wall : bullet).collider.setTrigger(true);
        bullet.body().setGravityScale(0).setVelocity(new Vec3(300, 0, 0));
        List<Ear> ears = List.of(wall.add(new Ear()), bullet.add(new Ear()));

        lab.step(5);

        assertThat(ears).extracting(ear -> ear.heard).containsOnly(expected);
    }

    /** Each step ends clear of the zone, and is shorter than either of the two is thick. */
    @ParameterizedTest
    @CsvSource({"true, 0.99, ex", "false, 0.99, ex", "true, 1.01, ''", "false, 1.01, ''"})
    void aGrazeBetweenTwoStepsIsHeard(boolean zoneListens, float height, String expected) {
        Thing zone = lab.fixed(BALL, 0, 0, 0);
        zone.collider.setTrigger(true);
        Thing ball = lab.loose(BALL, -1, height, 0);
        ball.body().setGravityScale(0).setVelocity(new Vec3(24, 0, 0));
        Ear ear = (zoneListens ? zone : ball).add(new Ear());

        lab.step(8);

        assertThat(ear.heard).isEqualTo(expected);
    }

    @Test
    void aFastBodyLeavesATriggerOnTime() {
        Thing zone = lab.fixed(CUBE, 0, 0, 0);
        zone.collider.setTrigger(true);
        Ear ear = zone.add(new Ear());
        lab.loose(BALL, -5, 0, 0).body().setGravityScale(0).setVelocity(new Vec3(300, 0, 0));

        lab.step(2);

        assertThat(ear.heard).isEqualTo("ex");
    }

    @Test
    void aTriggerKeepsHearingABodyThatSleepsInIt() {
        lab.floor();
        Thing zone = lab.fixed(CUBE, 0, 0.5f, 0);
        zone.collider.setTrigger(true);
        Ear ear = zone.add(new Ear());
        Thing box = lab.loose(CUBE, 0, 0.5f, 0);

        lab.step(200);

        assertThat(box.body().isSleeping()).isTrue();
        assertThat(ear.heard).matches("es{199}");
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void destroyingOrDisablingAColliderGivesTheOtherSideItsExit(boolean trigger, boolean bodyListens) {
        List<Consumer<Thing>> endings =
                List.of(Thing::despawn, thing -> thing.collider.remove(), thing -> thing.collider.setEnabled(false));
        for (int i = 0; i < endings.size(); i++) {
            Lab fresh = new Lab();
            Thing still = fresh.fixed(CUBE, 0, trigger ? 0.5f : 0, 0);
            still.collider.setTrigger(trigger);
            Thing box = fresh.loose(CUBE, 0, 1, 0);
            box.body().setGravityScale(trigger ? 0 : 1);
            Ear ear = (bodyListens ? box : still).add(new Ear());
            Thing victim = bodyListens ? still : box;
            fresh.step(90);
            assertThat(box.body().isSleeping()).isTrue();

            endings.get(i).accept(victim);
            fresh.step(5);

            assertThat(ear.heard).matches(trigger ? "es+x" : "ES+X");
            assertThat(ear.partings.get(0).otherActor().refersTo(victim)).isTrue();
            assertThat(ear.partings.get(0).other()).isSameAs(i == 2 ? victim.collider : null);
        }
    }

    @Test
    void aCoinThatDespawnsItselfIsStillHeardAndThenLeft() {
        Lab.place(lab.world, Coin.class, BALL, Vec3.ZERO).collider.setTrigger(true);
        Ear ear = lab.loose(BALL, 0, 0, 0).add(new Ear());

        lab.step(3);

        assertThat(ear.heard).isEqualTo("ex");
        assertThat(lab.world.all(Coin.class)).isEmpty();
    }

    @Test
    void aBodyThatIsRewoundAloneDropsItsImpulsesAndMeetsTheFloorAgain() {
        lab.floor();
        Thing box = lab.loose(CUBE, 0, 0.5f, 0);
        lab.step(20);
        assertThat(box.body().contacts).isNotEmpty();

        box.rewind(0.1f);
        lab.step(1);
        assertThat(box.body().contacts).isEmpty();

        lab.step(60);
        assertThat(box.at().y()).isCloseTo(0.5f, within(1e-3f));
    }
}
