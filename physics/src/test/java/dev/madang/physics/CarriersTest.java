package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever moves a platform, a crate goes with it. Every tick is also rolled back and replayed. */
class CarriersTest {
    private static final Shape DECK = Shape.box(new Vec3(6, 0.3f, 6));

    enum Mover {
        VELOCITY,
        WRITES,
        KINEMATIC_PARENT,
        KINEMATIC_GRANDPARENT,
        DYNAMIC_PARENT,
        WRITTEN_PARENT
    }

    /** Gathers speed for two seconds, by its body's velocity if it has one, and else by writes. */
    static final class Engine extends Actor {
        Vec3 topSpeed = Vec3.ZERO;
        float degreesASecond;
        int ticks;

        @Override
        protected void tick() {
            float share = Maths.clamp((ticks++ - 40) / 120f, 0, 1);
            List<Body> bodies = components(Body.class);
            if (bodies.isEmpty()) {
                transform().translate(topSpeed.times(share * deltaTime()));
                transform()
                        .setRotation(Quat.axisAngle(Vec3.Y, degreesASecond * share * deltaTime())
                                .times(transform().rotation()));
            } else {
                bodies.get(0)
                        .setVelocity(topSpeed.times(share))
                        .setAngularVelocity(new Vec3(0, degreesASecond * share, 0));
            }
        }
    }

    private final Lab lab = new Lab();

    CarriersTest() {
        SyncTest.watch(lab.simulation);
    }

    static Stream<Arguments> moversAndSeeds() {
        return Arrays.stream(Mover.values())
                .flatMap(mover -> IntStream.range(0, 4).mapToObj(seed -> Arguments.of(mover, seed)));
    }

    @ParameterizedTest
    @MethodSource("moversAndSeeds")
    void aCrateKeepsItsPlaceOnAPlatform(Mover mover, int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Vec3 velocity = new Vec3(random.nextFloat(-4, 4), random.nextFloat(-3, 3), random.nextFloat(-4, 4));
        Actor deck = deck(mover, velocity, seed % 2 * 40);
        Actor crate = lab.loose(Lab.CUBE, 1.5f, 0.5f, 0);

        assertThat(worstSlip(deck, crate)).isLessThan(0.03f);
        assertThat(now(crate).component(Body.class).velocity().distanceTo(velocity))
                .isLessThan(seed % 2 * 1.1f + 0.05f);
    }

    @ParameterizedTest
    @EnumSource(Mover.class)
    void aCharacterOnACrateAndACrateOnACharacterRideToo(Mover mover) {
        Actor deck = deck(mover, new Vec3(2, 3, 0), 0);
        lab.loose(Lab.CUBE, 1.5f, 0.5f, 0);
        Actor onCrate = Course.hiker(lab.world, new Vec3(1.5f, 1, 0));
        Course.hiker(lab.world, new Vec3(-1.5f, 0, 0));
        Lab.Thing onHead = lab.loose(Lab.CUBE, -1.5f, 2.31f, 0);
        onHead.body().setRotationLocked(true);

        assertThat(worstSlip(deck, onCrate, onHead)).isLessThan(0.05f);
    }

    @ParameterizedTest
    @EnumSource(Mover.class)
    void aFastWallPushesABallAheadOfIt(Mover mover) {
        Actor wall = deck(mover, new Vec3(0, 30, 0), 0);
        Lab.Thing ball = lab.loose(Shape.sphere(0.1f), 0, 45, 0);
        ball.body().setGravityScale(0);
        lab.step(260);

        assertThat(lab.again(ball).at().y()
                        - now(wall).transform().worldPosition().y())
                .isGreaterThan(0.2f);
        assertThat(lab.again(ball).body().velocity().y()).isCloseTo(30, within(1f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWalkingCharacterCarriesACrate(boolean onATray) {
        lab.floor();
        Hiker hiker = Course.hiker(lab.world, Vec3.ZERO);
        if (onATray) {
            lab.fixed(Shape.box(new Vec3(1.5f, 0.1f, 1.5f)), 0, 2.45f, 0)
                    .transform()
                    .setParent(hiker);
        }
        Lab.Thing crate = lab.loose(Lab.CUBE, 0, onATray ? 3 : 2.31f, 0);
        crate.body().setRotationLocked(!onATray);
        for (int tick = 0; tick < 240; tick++) {
            ((Hiker) now(hiker)).character.walk(Maths.clamp((tick - 60) / 40f, 0, 3));
            lab.step(1);
        }

        float walked = now(hiker).transform().position().x();
        assertThat(walked).isGreaterThan(5);
        assertThat(lab.again(crate).at().x()).isCloseTo(walked, within(0.1f));
    }

    @Test
    void aBodyThatIsJoinedToAWrittenActorFollowsIt() {
        Actor deck = deck(Mover.WRITES, new Vec3(0, 5, 0), 0);
        Lab.Thing weight = lab.loose(Lab.BALL, 0, -3, 0);
        weight.add(new DistanceJoint()).connect(deck, weight.at(), Vec3.ZERO);

        assertThat(worstSlip(deck, weight)).isLessThan(0.01f);
    }

    static final class Shifter extends Lab.Thing {
        Vec3 jump = Vec3.ZERO;
        boolean teleporting;

        @Override
        protected void tick() {
            if (teleporting && world().tick() >= 50 && world().tick() < 55) {
                transform().teleport(at().plus(jump.times(0.2f)));
            } else if (!teleporting && world().tick() % 20 == 10) {
                transform().translate(jump.times(0.25f));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTeleportOrALoneWriteCarriesNothing(boolean teleporting) {
        Shifter deck = Lab.place(lab.world, Shifter.class, DECK, new Vec3(0, -0.15f, 0));
        deck.jump = Vec3.X;
        deck.teleporting = teleporting;
        Lab.Thing crate = lab.loose(Lab.CUBE, 0, 0.5f, 0);
        lab.step(80);

        assertThat(lab.again(deck).at().x()).isCloseTo(1, within(0.01f));
        assertThat(lab.again(crate).at().x()).isCloseTo(0, within(0.001f));
    }

    @Test
    void aCrateOnTheChildOfABodyAtRestSleeps() {
        lab.floor();
        Lab.Thing cart = lab.loose(Lab.CUBE, 0, 0.6f, 0);
        lab.fixed(DECK, 0, 1.5f, 0).transform().setParent(cart);
        Lab.Thing crate = lab.loose(Lab.CUBE, 0, 2.2f, 0);
        Course.hiker(lab.world, new Vec3(0, 2.8f, 0));
        lab.step(180);

        assertThat(lab.again(crate).body().isSleeping()).isTrue();
    }

    /** Returns a platform whose top is at Y = 0. */
    private Actor deck(Mover mover, Vec3 velocity, float degreesASecond) {
        Engine engine = lab.world.spawn(Engine.class, each -> {
            each.transform().setPosition(0, -0.15f, 0);
            each.topSpeed = velocity;
            each.degreesASecond = degreesASecond;
        });
        switch (mover) {
            case VELOCITY, KINEMATIC_PARENT, KINEMATIC_GRANDPARENT ->
                engine.add(new Body()).setType(Body.Type.KINEMATIC);
            case DYNAMIC_PARENT -> engine.add(new Body()).setGravityScale(0).setDamping(0, 0);
            case WRITES, WRITTEN_PARENT -> {}
        }
        if (mover == Mover.VELOCITY || mover == Mover.WRITES) {
            engine.add(new Collider(DECK));
            return engine;
        }
        Lab.Thing deck = lab.fixed(DECK, 0, -0.15f, 0);
        Actor parent = engine;
        if (mover == Mover.KINEMATIC_GRANDPARENT) {
            parent = lab.fixed(Lab.BALL, 0, -9, 9);
            parent.add(new Body()).setType(Body.Type.KINEMATIC);
            parent.transform().setParent(engine);
        }
        deck.transform().setParent(parent);
        return deck;
    }

    private float worstSlip(Actor deck, Actor... riders) {
        lab.step(39);
        List<Vec3> starts =
                Arrays.stream(riders).map(rider -> seenFrom(deck, rider)).toList();
        float worst = 0;
        for (int tick = 0; tick < 200; tick++) {
            lab.step(1);
            for (int i = 0; i < riders.length; i++) {
                worst = Math.max(worst, seenFrom(deck, riders[i]).distanceTo(starts.get(i)));
            }
        }
        assertThat(now(deck).transform().worldPosition().length()).isGreaterThan(1);
        return worst;
    }

    private Vec3 seenFrom(Actor deck, Actor rider) {
        return now(deck).transform().toLocal(now(rider).transform().worldPosition());
    }

    private Actor now(Actor actor) {
        return Ref.withId(actor.id()).get(lab.world);
    }
}
