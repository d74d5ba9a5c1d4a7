package dev.madang.physics;

import static dev.madang.physics.Lab.CUBE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.physics.Lab.Thing;
import dev.madang.state.Audience;
import dev.madang.state.Interest;
import dev.madang.state.Networked;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other players' pawns join a client's prediction when they can reach its own, with no change to the game. */
class NeighbourPawnsTest {
    private static final Conditions ROUGH = Conditions.lag(150).loss(5).jitter(10);

    record Stick(Vec3 walk) {}

    record Whistle() {}

    static final class Runner extends Pawn<Stick> {
        final CharacterController character = add(new CharacterController());

        @Replicated
        int steps;

        @Replicated(to = Audience.PREDICTOR)
        int stamina;

        transient int ticksRun;
        final transient List<Double> whistledAt = new ArrayList<>();

        Runner() {
            add(new Collider(Shape.capsule(0.4f, 1.8f)));
        }

        @Override
        protected void control(Stick stick) {
            character.walk(stick.walk());
        }

        @Override
        protected void tick() {
            steps++;
            ticksRun++;
        }

        @Rpc(Route.COSMETIC)
        void on(Whistle whistle) {
            whistledAt.add((double) world().tick());
        }
    }

    static final class Puck extends Pawn<Stick> {
        final Body body = add(new Body()).setGravityScale(0).setDamping(1, 0);

        Puck() {
            add(new Collider());
        }

        @Override
        protected void control(Stick stick) {
            body.addForce(stick.walk());
        }
    }

    static final class Flag extends Actor {}

    @Networked(interest = Interest.OWNER_ONLY)
    static final class Unseen extends Thing {}

    static class Track extends GameRules<Player> {
        @Override
        protected void beginPlay() {
            Lab.place(world(), Thing.class, Shape.box(new Vec3(2000, 1, 200)), new Vec3(0, -0.5f, 0));
        }

        @Override
        protected void onJoin(Player player) {
            player.possess(world().spawn(
                            Runner.class,
                            runner -> runner.transform().setPosition(0, 0.9f, 30 * player.number() - 30)));
        }
    }

    static final class Frugal extends Track {
        @Override
        protected int predictionBudget() {
            return 2;
        }
    }

    private TestMatch match;
    private World server;
    private TestClient me;
    private TestClient friend;
    private Runner mine;
    private Runner theirs;
    private Vec3 myWalk = Vec3.ZERO;
    private Vec3 theirWalk = Vec3.ZERO;

    private void start(Class<? extends Track> rules, Conditions conditions, long seed) {
        match = new TestMatch(rules, conditions, seed);
        server = match.server();
        me = match.join(pawn -> new Stick(myWalk));
        friend = match.join(pawn -> new Stick(theirWalk));
        mine = server.all(Runner.class).get(0);
        theirs = server.all(Runner.class).get(1);
        match.step(120);
    }

    private Vec3 drawn(Actor actor) {
        Vec3[] at = new Vec3[1];
        me.draw(() -> at[0] = me.copyOf(actor).transform().worldPosition());
        return at[0];
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void runningAMetreBehindAFriendIsNotCorrected(long seed) {
        start(Track.class, ROUGH, seed);
        theirs.transform().teleport(new Vec3(1, 0.9f, 0));
        match.step(60);
        long before = me.corrections() + friend.corrections();
        myWalk = theirWalk = new Vec3(5, 0, 0);
        match.step(300);

        assertThat(mine.transform().position().x()).isGreaterThan(20);
        assertThat(me.corrections() + friend.corrections() - before).isLessThanOrEqualTo(5);
        assertThat(drawn(theirs).x() - drawn(mine).x()).isBetween(0.8f, 1.3f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.1f, 0.4f, 0.7f})
    void brushingPastAFriendIsHardlyCorrected(float aside) {
        start(Track.class, ROUGH, 1);
        theirs.transform().teleport(new Vec3(25, 0.9f, aside));
        match.step(60);
        long before = me.corrections();
        myWalk = new Vec3(5, 0, 0);
        theirWalk = new Vec3(-5, 0, 0);
        match.step(300);

        assertThat(mine.transform().position().x())
                .isGreaterThan(theirs.transform().position().x());
        assertThat(mine.transform().position().z()).as("it was pushed aside").isNegative();
        assertThat(me.corrections() - before).as(me.lastCorrection()).isLessThanOrEqualTo(1);
    }

    @Test
    void ridingOnAFriendsHeadIsNotCorrected() {
        start(Track.class, ROUGH, 1);
        theirs.find(Collider.class).setShape(Shape.capsule(0.9f, 1.8f));
        theirs.transform().teleport(new Vec3(0, 0.9f, 0));
        mine.transform().teleport(new Vec3(0, 2.75f, 0));
        theirWalk = new Vec3(2, 0, 0);
        match.step(90);
        long before = me.corrections();
        match.step(300);

        assertThat(mine.character.ground()).isEqualTo(theirs);
        assertThat(me.corrections() - before).as(me.lastCorrection()).isZero();
    }

    @Test
    void noneOfItsCodeRunsAndNoneOfItsOwnFieldsForPredictionArrive() {
        start(Track.class, ROUGH, 1);
        theirs.stamina = 9;
        theirs.transform().teleport(new Vec3(1.5f, 0.9f, 0));
        long before = me.corrections();
        match.step(120);

        assertThat(me.predicts(theirs)).isTrue();
        assertThat(me.copyOf(theirs).ticksRun).isZero();
        assertThat(me.copyOf(theirs).stamina).isZero();
        assertThat(me.copyOf(theirs).steps).isGreaterThan(theirs.steps - 15);
        assertThat(me.corrections()).isEqualTo(before);
    }

    @Test
    void aBodyGoesOnWithItsLastForce() {
        start(Track.class, ROUGH, 1);
        Puck puck = server.spawn(Puck.class, each -> each.transform().setPosition(0, 0.9f, 2));
        theirs.player().possess(puck);
        theirWalk = new Vec3(5, 0, 0);
        myWalk = new Vec3(4.8f, 0, 0);
        match.step(900);

        assertThat(me.predicts(puck)).isTrue();
        assertThat(me.drawnError(puck)).isLessThan(0.05f);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 150, 300})
    void aPasserByComesAndGoesOnceWithItsChildAndNeverBackwards(int lag) {
        start(Track.class, Conditions.lag(lag).loss(5), 1);
        theirs.transform().teleport(new Vec3(-30, 0.9f, 1.5f));
        Flag flag = server.spawn(Flag.class);
        flag.transform().setParent(theirs);
        flag.transform().setPosition(0, 1, 0);
        theirWalk = new Vec3(6, 0, 0);
        match.step(90);

        int switches = 0;
        float last = drawn(theirs).x();
        double[] ticks = {0, 0};
        for (int frame = 0; frame < 600; frame++) {
            boolean was = me.predicts(theirs);
            match.step();
            switches += me.predicts(theirs) != was ? 1 : 0;
            float x = drawn(theirs).x();
            assertThat((x - last) * 60).as("speed in frame " + frame).isBetween(2f, 12f);
            assertThat(drawn(flag).x()).isEqualTo(x);
            double before = ticks[0];
            me.draw(() -> {
                ticks[0] = me.world().shownTick(me.copyOf(theirs));
                ticks[1] = me.world().shownTick(me.copyOf(flag));
            });
            assertThat(ticks[1]).isCloseTo(ticks[0], within(0.01));
            if (frame > 0) {
                assertThat((ticks[0] - before) * 0.1)
                        .as("its time follows its place")
                        .isCloseTo(x - last, within(0.01));
            }
            if (Math.abs(x) < 0.8f) {
                assertThat(ticks[0])
                        .as("it is in the present when it can touch")
                        .isGreaterThan(me.world().tick() - 1.01);
            }
            last = x;
        }
        assertThat(switches).isEqualTo(2);
    }

    @Test
    void itsCosmeticsComeAsSoonAsTheyArriveWhileItIsInThePresent() {
        start(Track.class, Conditions.lag(150), 1);
        long[] delays = new long[2];
        for (int i = 0; i < 2; i++) {
            Runner copy = me.copyOf(theirs);
            int heard = copy.whistledAt.size();
            theirs.send(new Whistle());
            long sent = server.tick();
            match.stepUntil(() -> copy.whistledAt.size() > heard);
            delays[i] = server.tick() - sent;
            theirs.transform().teleport(new Vec3(1.5f, 0.9f, 0));
            match.step(120);
        }

        assertThat(delays[1]).isLessThanOrEqualTo(7).isLessThan(delays[0] - 2);
    }

    @Test
    void aCrateThatHasJustJoinedShowsAPushAtOnce() {
        start(Track.class, Conditions.lag(150), 1);
        Thing crate = Lab.place(server, Thing.class, CUBE, new Vec3(50, 0.5f, 0));
        crate.add(new Body());
        match.step(120);
        mine.transform().teleport(new Vec3(49, 0.9f, 0));
        myWalk = new Vec3(3, 0, 0);
        match.stepUntil(() -> me.copyOf(crate).at().x() > 50.1f);
        match.step(8);

        assertThat(drawn(crate).x()).isGreaterThan(me.copyOf(crate).at().x() - 0.3f);
    }

    @Test
    void theBudgetTakesTheNearestThatTheClientHasAndTriggersCountWithoutAListener() {
        start(Frugal.class, ROUGH, 1);
        Lab.place(server, Unseen.class, CUBE, new Vec3(-1.2f, 0.5f, 0)).add(new Body());
        Thing zone = Lab.place(server, Thing.class, CUBE, new Vec3(0, 0.5f, 1.3f));
        zone.collider.setTrigger(true);
        zone.add(new Body()).setType(Body.Type.KINEMATIC);
        Thing near = Lab.place(server, Thing.class, CUBE, new Vec3(1.5f, 0.5f, 0));
        Thing further = Lab.place(server, Thing.class, CUBE, new Vec3(0, 0.5f, -2));
        List.of(near, further).forEach(crate -> crate.add(new Body()));
        match.step(60);

        assertThat(List.of(zone, near, further)).extracting(me::predicts).containsExactly(true, true, false);
    }

    /** Crowds meet and part, pawns end, and links fail, while every frame is drawn. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void aScrumSettlesToAgreement(long seed) {
        RandomStream random = new RandomStream(seed);
        Conditions conditions = new Conditions(random.nextInt(300), random.nextInt(50), random.nextInt(15), 2);
        start(Frugal.class, conditions, seed);
        for (int tick = 0; tick < 900; tick++) {
            List<Actor> things = new ArrayList<>(server.all(Pawn.class));
            server.all(Thing.class).stream().skip(1).forEach(things::add);
            Actor thing = things.get(random.nextInt(things.size()));
            Vec3 near = new Vec3(random.between(-6, 6), 1, random.between(-6, 6));
            switch (random.nextInt(120)) {
                case 0, 1, 2 -> myWalk = near.minus(mine.transform().position()).clampLength(6);
                case 3, 4, 5 ->
                    theirWalk = near.minus(theirs.transform().position()).clampLength(6);
                case 6, 7 -> Lab.place(server, Thing.class, CUBE, near).add(new Body());
                case 8 -> thing.transform().teleport(near);
                case 9 -> server.spawn(Flag.class).transform().setParent(thing);
                case 10, 11 -> (thing instanceof Thing ? thing : server.spawn(Flag.class)).despawn();
                case 12 ->
                    (thing instanceof Thing ? thing : server.spawn(Flag.class))
                            .setOwner(random.chance(0.5f) ? theirs.player() : null);
                case 13 -> me.stall(random.chance(0.2f) ? random.nextFloat() : 0);
                default -> {}
            }
            match.step();
            me.draw(() -> {});
        }
        myWalk = theirWalk = Vec3.ZERO;
        match.step(600);
        server.setPaused(true);
        match.step(240);

        match.assertClientsAgree();
        server.all(Thing.class)
                .forEach(
                        thing -> assertThat(drawn(thing).distanceTo(thing.at())).isLessThan(0.001f));
    }
}
