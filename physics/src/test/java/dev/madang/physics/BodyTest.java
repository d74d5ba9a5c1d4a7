package dev.madang.physics;

import static dev.madang.physics.Lab.BALL;
import static dev.madang.physics.Lab.CUBE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.Lab.Thing;
import dev.madang.world.Actor;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BodyTest {
    static final ConvexHull GEM = ConvexHull.of(
            "test.gem",
            List.of(
                    new Vec3(0.6f, 0, 0),
                    new Vec3(-0.4f, 0, 0),
                    new Vec3(0, 0.5f, 0),
                    new Vec3(0, -0.5f, 0),
                    new Vec3(0, 0, 0.5f),
                    new Vec3(0, 0, -0.5f)));
    static final TriangleMesh SHEET = TriangleMesh.of(
            "test.sheet",
            List.of(new Vec3(-20, 0, -20), new Vec3(20, 0, -20), new Vec3(20, 0, 20), new Vec3(-20, 0, 20)),
            0,
            2,
            1,
            0,
            3,
            2);

    static final class Misshapen extends Actor {
        Misshapen() {
            add(new Collider(Shape.sphere(-1)));
        }
    }

    private final Lab lab = new Lab();

    static List<Shape> convexShapes() {
        return List.of(BALL, CUBE, Shape.capsule(0.3f, 1.4f), Shape.hull(GEM));
    }

    @Test
    void aForceActsForOneStepAndAnImpulseAtOnce() {
        Body body =
                lab.loose(CUBE, 0, 0, 0).body().setGravityScale(0).setMass(2).setDamping(0, 0);

        body.addForce(new Vec3(120, 0, 0));
        body.addTorque(20);
        lab.step(10);
        assertThat(body.velocity().x()).isCloseTo(1, within(1e-5f));
        assertThat(body.angularVelocity().z()).isCloseTo((float) Math.toDegrees(1), within(1e-3f));

        body.setAngularVelocity(0)
                .addImpulse(new Vec3(0, 4, 0), body.centerOfMass().plus(new Vec3(0.5f, 0, 0)));
        assertThat(body.velocity().y()).isEqualTo(2);
        assertThat(body.angularVelocity().z()).isCloseTo((float) Math.toDegrees(6), within(1e-2f));
    }

    @Test
    void dampingIsARatePerSecond() {
        Body body = lab.loose(BALL, 0, 0, 0).body().setGravityScale(0).setDamping(1, 2);
        body.setVelocity(Vec3.X).setAngularVelocity(100);

        lab.step(60);

        assertThat(body.velocity().x()).isCloseTo((float) Math.exp(-1), within(0.002f));
        assertThat(body.angularVelocity().z()).isCloseTo(100 * (float) Math.exp(-2), within(0.2f));
    }

    @Test
    void severalCollidersShareTheMassAndTurnAboutTheirCommonCentre() {
        Thing dumbbell = lab.loose(CUBE, 0, 0, 0);
        dumbbell.add(new Collider(CUBE)).setOffset(new Vec3(4, 0, 0));
        dumbbell.add(new Collider(CUBE)).setOffset(new Vec3(0, 9, 0)).setTrigger(true);
        Body body = dumbbell.body().setGravityScale(0);

        body.addImpulse(Vec3.Y, new Vec3(4, 0, 0));
        assertThat(body.angularVelocity().z()).isCloseTo((float) Math.toDegrees(2 / (4 + 1 / 6.0)), within(1e-3f));
        lab.step(60);

        assertThat(body.centerOfMass().distanceTo(new Vec3(2, 1, 0))).isLessThan(1e-4f);
    }

    @ParameterizedTest
    @MethodSource("convexShapes")
    void eachShapeComesToRestOnABoxAndOnAMesh(Shape shape) {
        lab.floor();
        lab.fixed(Shape.mesh(SHEET), 0, 10, 0);
        List<Thing> things = List.of(lab.loose(shape, 0, 2, 0), lab.loose(shape, 0, 12, 0));
        for (Thing thing : things) {
            thing.transform().setRotation(Quat.axisAngle(new Vec3(1, 0.3f, 0.6f), 50));
            thing.body().setDamping(0, 2);
        }

        lab.step(600);

        assertThat(things.get(0).at().y()).isBetween(0.25f, 0.501f);
        assertThat(things.get(1).at().y()).isBetween(10.25f, 10.501f);
        assertThat(things).allMatch(thing -> thing.body().isSleeping());
    }

    @ParameterizedTest
    @MethodSource("convexShapes")
    void aFastBodyStopsAtAThinWall(Shape shape) {
        for (Shape wall : List.of(Shape.box(new Vec3(40, 0.01f, 40)), Shape.mesh(SHEET))) {
            for (float speed : new float[] {20, 90, 400, 2000}) {
                Lab range = new Lab();
                range.fixed(wall, 0, 0, 0);
                Thing bullet = range.loose(shape, 0.3f, 7, 0.1f);
                bullet.transform().setScale(Vec3.ONE.times(0.1f));
                bullet.transform().setRotation(Quat.axisAngle(Vec3.ONE, speed));
                bullet.body().setVelocity(new Vec3(0, -speed, 0)).setAngularVelocity(900);

                for (int tick = 0;
                        tick < 40
                                && bullet.at().xy().length() < 15
                                && Math.abs(bullet.at().z()) < 15;
                        tick++) {
                    assertThat(bullet.at().y()).as("%s at %s m/s", wall, speed).isPositive();
                    range.step(1);
                }
            }
        }
    }

    @Test
    void aBodyThatIsStruckHardIsNotDrivenThroughAWall() {
        lab.physics.setGravity(Vec3.ZERO);
        lab.fixed(Shape.box(new Vec3(0.01f, 10, 10)), 1, 0, 0);
        Thing struck = lab.loose(Shape.sphere(0.1f), 0.5f, 0, 0);
        Thing cue = lab.loose(Shape.sphere(0.1f), -1, 0, 0);
        cue.collider.setRestitution(1);
        cue.body().setVelocity(new Vec3(300, 0, 0));

        lab.step(30);

        assertThat(struck.at().x()).isLessThan(1);
        assertThat(cue.at().x()).isLessThan(1);
    }

    @Test
    void aBoxThatLandsFlatStaysWhereItLands() {
        lab.floor();
        for (int i = 0; i < 30; i++) {
            lab.loose(CUBE, 3 * i, 1 + 0.23f * i, 0);
        }

        lab.step(150);

        List<Thing> boxes = lab.world.all(Thing.class).subList(1, 31);
        for (int i = 0; i < boxes.size(); i++) {
            assertThat(boxes.get(i).at().distanceTo(new Vec3(3 * i, 0.5f, 0))).isLessThan(0.002f);
        }
    }

    @Test
    void twoFastBodiesDoNotPassThroughEachOther() {
        lab.physics.setGravity(Vec3.ZERO);
        Thing left = lab.loose(Shape.sphere(0.05f), -4, 0, 0);
        Thing right = lab.loose(Shape.sphere(0.05f), 4, 0, 0);
        left.body().setVelocity(new Vec3(170, 0, 0));
        right.body().setVelocity(new Vec3(-170, 0, 0));

        lab.step(5);

        assertThat(right.at().x() - left.at().x()).isCloseTo(0.1f, within(0.01f));
    }

    @Test
    void aFastBodyIsNotStoppedByACornerThatItOnlyPasses() {
        lab.physics.setGravity(Vec3.ZERO);
        lab.fixed(CUBE, 0, 0, 0).transform().setAngle(45);
        Thing bullet = lab.loose(Shape.sphere(0.1f), -3, -2, 0);
        bullet.body().setVelocity(new Vec3(200, 200, 0));

        lab.step(3);

        assertThat(bullet.body().velocity()).isEqualTo(new Vec3(200, 200, 0));
    }

    @ParameterizedTest
    @ValueSource(floats = {0.6f, 1, 1.37f, 5, 20})
    void aBoxSlidesOverTheSeamsBetweenTiles(float speed) {
        for (int tile = 0; tile < 45; tile++) {
            lab.fixed(CUBE, tile, -0.5f, 0);
        }
        Thing box = lab.loose(Shape.box(Vec3.ONE.times(0.6f)), 0, 0.3f, 0);
        box.collider.setFriction(0);
        lab.step(10);
        box.body().setVelocity(new Vec3(speed, 0, 0));

        lab.step(120);

        assertThat(box.at().x()).isCloseTo(2 * speed, within(0.02f * speed));
        assertThat(box.at().y()).isCloseTo(0.3f, within(0.005f));
    }

    @Test
    void aPlanarBodyStaysInItsPlane() {
        lab.floor().transform().setRotation(Quat.axisAngle(new Vec3(1, 0, 1), 15));
        Thing box = lab.loose(Shape.rectangle(Vec2.ONE), 0, 3, 0.25f);
        box.body().setPlanar(true).setVelocity(Vec3.ONE).setAngularVelocity(new Vec3(90, 90, 90));

        lab.step(200);

        assertThat(box.at().y()).isLessThan(2);
        assertThat(box.at().z()).isEqualTo(0.25f);
        assertThat(box.transform().rotation().rotate(Vec3.Z)).isEqualTo(Vec3.Z);
    }

    @Test
    void theTypeCanChangeWhileRunning() {
        lab.floor();
        Thing box = lab.loose(CUBE, 0, 5, 0);
        lab.step(20);

        box.body().setType(Body.Type.STATIC);
        Vec3 frozen = box.at();
        lab.step(20);
        assertThat(box.at()).isEqualTo(frozen);

        box.body().setType(Body.Type.KINEMATIC).setVelocity(new Vec3(0, -10, 0));
        lab.step(60);
        assertThat(box.at().y()).isCloseTo(frozen.y() - 10, within(1e-3f));

        box.body().setType(Body.Type.DYNAMIC).setVelocity(Vec3.ZERO);
        box.transform().setPosition(0, 3, 0);
        lab.step(120);
        assertThat(box.at().y()).isCloseTo(0.5f, within(1e-3f));
    }

    @Test
    void aKinematicPlatformCarriesWhatSleepsOnIt() {
        Thing platform = lab.loose(Shape.box(new Vec3(6, 1, 6)), 0, -0.5f, 0);
        platform.body().setType(Body.Type.KINEMATIC);
        Thing box = lab.loose(CUBE, 0, 0.5f, 0);
        lab.step(60);
        assertThat(box.body().isSleeping()).isTrue();

        for (int tick = 1; tick <= 120; tick++) {
            platform.body().moveTo(new Vec3(tick / 120f, tick / 120f - 0.5f, 0), Quat.axisAngle(Vec3.Y, tick / 4f));
            lab.step(1);
        }
        assertThat(box.at().distanceTo(new Vec3(1, 1.5f, 0))).isLessThan(0.03f);
        lab.step(60);

        assertThat(platform.at().distanceTo(new Vec3(1, 0.5f, 0))).isLessThan(1e-4f);
        assertThat(platform.transform().rotation().dot(Quat.axisAngle(Vec3.Y, 30)))
                .isCloseTo(1, within(1e-6f));
    }

    @Test
    void aChildFallsInTheWorldAndAChildsColliderDoesNotPushItsCarrier() {
        lab.floor();
        Thing parent = lab.loose(CUBE, 0, 3, 0);
        parent.transform().setAngle(90);
        lab.fixed(CUBE, 0.2f, 3.2f, 0).transform().setParent(parent);
        Thing child = lab.loose(CUBE, 5, 2, 0);
        child.transform().setParent(parent);

        lab.step(180);

        assertThat(parent.at().distanceTo(new Vec3(0, 0.5f, 0))).isLessThan(0.02f);
        assertThat(child.at().distanceTo(new Vec3(5, 0.5f, 0))).isLessThan(0.02f);
    }

    @Test
    void layersThatDoNotCollidePassThrough() {
        Layers layers = lab.physics.layers().setName(31, "Ghost");
        layers.setCollide(layers.indexOf("Ghost"), layers.indexOf("Default"), false);
        lab.floor();
        Thing ghost = lab.loose(BALL, 0, 1, 0);
        ghost.collider.setLayer(31);
        Thing solid = lab.loose(BALL, 0, 1, 0);

        lab.step(60);

        assertThat(ghost.at().y()).isLessThan(-3);
        assertThat(solid.at().y()).isCloseTo(0.5f, within(1e-3f));
        assertThat(layers.mask("Ghost", "Default")).isEqualTo(1 << 31 | 1);
        assertThatThrownBy(() -> layers.indexOf("Gost")).hasMessageContaining("[Default, Ghost]");
    }

    @Test
    void aBadValueIsRefusedWhereItIsSetNamingTheActor() {
        Thing thing = lab.loose(CUBE, 0, 0, 0);
        Body body = thing.body();
        Vec3 nan = new Vec3(0, Float.NaN, 0);
        List<ThrowingCallable> mistakes = List.of(
                () -> body.setMass(0),
                () -> body.setMass(Float.NaN),
                () -> body.setVelocity(nan),
                () -> body.setAngularVelocity(nan),
                () -> body.addForce(nan),
                () -> body.addImpulse(Vec3.X, nan),
                () -> body.setDamping(-1, 0),
                () -> body.moveTo(Vec3.X),
                () -> thing.collider.setShape(Shape.box(new Vec3(1, -1, 1))),
                () -> thing.collider.setOffset(nan),
                () -> thing.collider.setFriction(-1),
                () -> thing.collider.setRestitution(2),
                () -> thing.collider.setLayer(32),
                () -> thing.add(new HingeJoint()).connect(null, Vec3.ZERO, Vec3.ZERO),
                () -> thing.add(new DistanceJoint()).setLength(2, 1));

        mistakes.forEach(mistake -> assertThatThrownBy(mistake).hasMessageStartingWith(thing.toString()));
        assertThatThrownBy(() -> lab.world.spawn(Misshapen.class)).hasMessageStartingWith("Misshapen#");

        lab.step(60);
        assertThat(thing.at().y()).isCloseTo(-Lab.G / 2, within(0.05f));
    }

    @Test
    void aMeshCannotBeDynamic() {
        Thing thing = lab.loose(Shape.mesh(SHEET), 0, 0, 0);

        assertThatThrownBy(() -> lab.step(1)).hasMessageStartingWith(thing + " is dynamic");
    }

    @Test
    void anAbsurdValueStopsTheBodiesThatItReachesAndNotTheWorld() {
        Lab yard = new Lab();
        yard.floor();
        Lab.Thing wild = yard.loose(Lab.CUBE, 0, 0.5f, 0);
        Lab.Thing neighbour = yard.loose(Lab.CUBE, 1, 0.5f, 0);
        yard.loose(Lab.CUBE, 500, 0, 0).transform().setScale(Vec3.ONE.times(1e20f));

        for (int tick = 0; tick < 100; tick++) {
            yard.again(wild).body().setVelocity(new Vec3(3e38f, -1e38f, 0));
            yard.step(1);
        }

        assertThat(yard.again(neighbour).at().distanceTo(new Vec3(1, 0.5f, 0))).isLessThan(1);
    }
}
