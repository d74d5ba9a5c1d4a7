package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.physics.Course.Crate;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A predicted character with a round trip of 150 ms. */
class CharacterNetworkTest {
    private final TestMatch match = new TestMatch(Course.class, Conditions.lag(150));
    private final World server = match.server();
    private Hiker.Controls controls = new Hiker.Controls(Vec3.ZERO, false);
    private TestClient client;
    private Hiker hiker;
    private long correctionsAtStart;

    private void join() {
        client = match.join(Controller.of(Hiker.class, pawn -> controls));
        match.step(90);
        hiker = server.all(Hiker.class).get(0);
        correctionsAtStart = client.corrections();
    }

    /** Returns where the client draws the hiker on each tick, as seen from another actor if one is given. */
    private List<Vec3> play(Vec3 move, boolean jump, int ticks, Actor origin) {
        controls = new Hiker.Controls(move, jump);
        List<Vec3> drawn = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            match.step();
            client.draw(() -> drawn.add(client.copyOf(hiker)
                    .feet()
                    .minus(client.copyOf(origin).transform().position())));
        }
        return drawn;
    }

    private void assertNoCorrections() {
        assertThat(client.corrections()).as(client.lastCorrection()).isEqualTo(correctionsAtStart);
    }

    private static void assertNeverGoesBack(List<Vec3> drawn) {
        for (int i = 1; i < drawn.size(); i++) {
            assertThat(drawn.get(i).x() - drawn.get(i - 1).x())
                    .as("tick " + i)
                    .isBetween(-1e-3f, 1.5f * Hiker.SPEED / 60);
        }
    }

    @Test
    void itClimbsStairsJumpsAndCrossesATriggerWithNoCorrections() {
        Actor floor = Course.floor(server);
        Course.stairs(server, 0.18f, 0.28f);
        Course.slab(server, 6, 7, 5).collider.setTrigger(true);
        join();

        assertNeverGoesBack(play(Vec3.X, false, 120, floor));
        assertNeverGoesBack(play(Vec3.X, true, 30, floor));
        play(Vec3.ZERO, false, 70, floor);

        assertThat(hiker.feet().x()).isCloseTo(10, within(0.2f));
        assertThat(hiker.feet().y()).isCloseTo(1.8f, within(0.02f));
        assertThat(hiker.zonesLeft).isOne();
        assertThat(client.corrections()).as(client.lastCorrection()).isZero();
        match.assertClientsAgree();
    }

    @Test
    void itRidesAPredictedLiftAndIsDrawnOnOneSpotOfIt() {
        Course.floor(server).transform().translate(0, -0.1f, 0);
        Course.Lift lift = Course.lift(server);
        join();
        assertThat(hiker.character.ground()).isSameAs(lift);

        List<Vec3> drawn = play(Vec3.ZERO, false, 240, lift);
        play(Vec3.Z, false, 10, lift);
        play(Vec3.ZERO, false, 30, lift);

        assertThat(drawn).allMatch(spot -> spot.distanceTo(drawn.get(0)) < 0.01f);
        assertThat(hiker.character.ground()).isSameAs(lift);
        assertNoCorrections();
    }

    @Test
    void itBoardsAndRidesATurningPlatformThatComesFromAfar() {
        Actor floor = Course.floor(server);
        Crate platform = Course.platform(server);
        platform.transform().setPosition(24, -0.1f, 0);
        platform.body.setVelocity(new Vec3(-3, 0, 0)).setAngularVelocity(new Vec3(0, 20, 0));
        join();

        play(Vec3.X, false, 170, floor);
        List<Vec3> drawn = play(Vec3.ZERO, false, 120, platform);

        assertThat(hiker.character.ground()).isSameAs(platform);
        assertThat(drawn.subList(5, 120))
                .allMatch(spot -> Math.abs(spot.length() - drawn.get(5).length()) < 0.01f);
        assertNoCorrections();
    }

    @Test
    void itWalksUpToACrateAndPushesItWithNoCorrections() {
        Actor floor = Course.floor(server);
        Crate crate = Course.crate(server, Vec3.ONE, new Vec3(8, 0.5f, 0), body -> body.setMass(20));
        join();

        assertNeverGoesBack(play(Vec3.X, false, 240, floor));
        play(Vec3.X.times(-1), false, 150, floor);
        play(Vec3.ZERO, false, 60, floor);

        assertThat(crate.transform().position().x()).isGreaterThan(14);
        assertNoCorrections();
        match.assertClientsAgree();
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 15})
    void lossAndJitterDoNotPullItBackAsCratesJoinAndLeaveItsPrediction(int lossPercent) {
        Actor floor = Course.floor(server);
        Course.crate(server, Vec3.ONE, new Vec3(2, 0.5f, 2), body -> {});
        Crate crate = Course.crate(server, Vec3.ONE, new Vec3(12, 0.5f, 0), body -> body.setMass(20));
        join();
        client.setConditions(Conditions.lag(150).jitter(20).loss(lossPercent));
        match.step(180);
        correctionsAtStart = client.corrections();

        assertNeverGoesBack(play(Vec3.X, false, 300, floor));
        play(Vec3.ZERO, false, 150, floor);

        assertThat(crate.transform().position().x()).isGreaterThan(18);
        assertNoCorrections();
        match.assertClientsAgree();
    }

    @Test
    void anotherPlayerBlocksItsPrediction() {
        Actor floor = Course.floor(server);
        join();
        Course.hiker(server, new Vec3(2, 0, 0));
        match.step(30);

        List<Vec3> drawn = play(Vec3.X, false, 60, floor);

        assertThat(drawn).allMatch(spot -> spot.x() < 1.21f);
        assertThat(hiker.feet().x()).isCloseTo(1.2f, within(0.02f));
    }
}
