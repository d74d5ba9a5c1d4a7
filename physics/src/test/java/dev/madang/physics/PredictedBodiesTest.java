package dev.madang.physics;

import static dev.madang.physics.Lab.CUBE;
import static dev.madang.state.Route.COSMETIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.NeighbourSearch;
import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.physics.Lab.Thing;
import dev.madang.state.ClientLocal;
import dev.madang.state.Replicated;
import dev.madang.state.Rpc;
import dev.madang.state.ServerOnly;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PredictedBodiesTest {
    record Push(float speed) {}

    record Ouch() {}

    @ClientLocal
    static final class Spark extends Actor {}

    @ServerOnly
    static final class Secret extends Thing {}

    static final class Sledge extends Pawn<Push> implements ContactListener {
        final Body body = add(new Body()).setMass(20).setRotationLocked(true);

        @Replicated
        int health = 100;

        /** The server changes it to force a correction. */
        @Replicated
        int nudges;

        transient int entersRun;

        Sledge() {
            add(new Collider(CUBE)).setFriction(0.1f);
        }

        @Override
        protected void control(Push push) {
            body.setVelocity(new Vec3(push.speed(), body.velocity().y(), 0));
        }

        @Override
        public void onTriggerEnter(Overlap overlap) {
            if (!(overlap.other().actor() instanceof Secret)) {
                entersRun++;
                health -= 10;
                send(new Ouch());
            }
        }

        @Rpc(COSMETIC)
        void on(Ouch ouch) {
            world().spawn(Spark.class);
        }
    }

    static final class Slope extends GameRules<Player> {
        @Override
        protected void beginPlay() {
            Lab.place(world(), Thing.class, Shape.box(new Vec3(200, 1, 20)), new Vec3(0, -0.5f, 0));
        }

        @Override
        protected void onJoin(Player player) {
            player.possess(world().spawn(
                            Sledge.class, sledge -> sledge.transform().setPosition(4 - 4 * player.number(), 0.5f, 0)));
        }
    }

    private final TestMatch match =
            new TestMatch(Slope.class, Conditions.lag(150).loss(5).jitter(10));
    private final World server = match.server();
    private float speed;
    private final TestClient driver = match.join(Controller.of(Sledge.class, sledge -> new Push(speed)));

    private Thing crate(float x, float y) {
        Thing crate = Lab.place(server, Thing.class, CUBE, new Vec3(x, y, 0));
        crate.add(new Body());
        return crate;
    }

    private List<Long> guests(boolean already) {
        List<Long> ids = new ArrayList<>();
        Engine.of(match.simulation()).server().findNeighbours(driver.player().id(), new NeighbourSearch() {
            @Override
            public int budget() {
                return 32;
            }

            @Override
            public float leadSeconds(boolean moving) {
                return 0.3f;
            }

            @Override
            public boolean isVisible(long id) {
                return true;
            }

            @Override
            public boolean isNeighbour(long id) {
                return already;
            }

            @Override
            public void found(long id) {
                ids.add(id);
            }
        });
        return ids;
    }

    @Test
    void enteringATriggerInATickThatIsResimulatedFiveTimesHurtsOnceAndShowsOnce() {
        Lab.place(server, Thing.class, CUBE, new Vec3(4, 0.5f, 0)).collider.setTrigger(true);
        driver.setConditions(Conditions.lag(300).loss(5).jitter(10));
        match.step(240);

        speed = 3;
        for (int tick = 0; tick < 150; tick++) {
            server.first(Sledge.class).nudges++;
            match.step();
        }
        speed = 0;
        match.step(120);

        Sledge predicted = driver.world().first(Sledge.class);
        assertThat(predicted.entersRun).isGreaterThan(5);
        assertThat(predicted.health).isEqualTo(90);
        assertThat(server.first(Sledge.class).health).isEqualTo(90);
        assertThat(driver.world().all(Spark.class)).hasSize(1);
        assertThat(server.all(Spark.class)).hasSize(1);
    }

    @Test
    void aPawnPushesASleepingPileWithoutACorrection() {
        Thing lower = crate(8, 0.5f);
        crate(8, 1.5f);
        crate(9.5f, 0.5f);
        Lab.place(server, Secret.class, CUBE, new Vec3(3, 0.5f, 0)).collider.setTrigger(true);
        Physics.of(server).setGravity(new Vec3(0, -20, 0));
        match.step(180);
        long settled = driver.corrections();

        speed = 4;
        for (int tick = 0; tick < 240; tick++) {
            match.step();
            driver.draw(() -> Physics.of(driver.world()).raycast(Vec3.Y, Vec3.X, 50));
        }
        speed = 0;
        match.step(300);

        assertThat(lower.at().x()).isGreaterThan(12);
        assertThat(driver.corrections()).as(driver.lastCorrection()).isEqualTo(settled);
        match.assertClientsAgree();
    }

    @Test
    void anotherPlayersPawnBlocksThePredictedOneAndIsNotMovedByIt() {
        match.join(Controller.IDLE);
        server.all(Sledge.class).get(1).body.setMass(1e6f);
        match.step(120);

        speed = -3;
        for (int tick = 0; tick < 180; tick++) {
            match.step();
            assertThat(driver.copyOf(driver.player().pawn())
                            .transform()
                            .position()
                            .x())
                    .isGreaterThan(-3.02f);
        }

        assertThat(driver.copyOf(driver.player().pawn()).transform().position().x())
                .isCloseTo(-3, within(0.02f));
        assertThat(guests(false))
                .containsExactly(server.all(Sledge.class).get(1).id());
    }

    @Test
    void guestsAreNearBodiesWithWhatTheyTouchAndAreSlowToLeave() {
        Thing near = crate(3.5f, 0.5f);
        Thing touching = crate(4.5f, 0.5f);
        Thing joined = crate(30, 0.5f);
        joined.add(new DistanceJoint()).connect(touching, joined.at(), touching.at());
        Thing behind = crate(-5, 0.5f);
        crate(-20, 0.5f);
        match.step(60);

        assertThat(guests(false)).containsExactly(near.id(), touching.id(), joined.id());
        assertThat(guests(true)).containsExactlyInAnyOrder(near.id(), touching.id(), joined.id(), behind.id());

        for (int i = 0; i < 50; i++) {
            crate(5.5f + i, 1.5f);
            crate(5.5f + i, 0.5f);
        }
        assertThat(guests(false)).hasSize(32).startsWith(near.id());
    }
}
