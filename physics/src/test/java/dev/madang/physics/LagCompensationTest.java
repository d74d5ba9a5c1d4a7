package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.physics.Lab.Thing;
import dev.madang.state.ServerOnly;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Trail;
import dev.madang.world.World;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A shooter fires whenever a ray hits in its picture, and the server judges that with {@code asSeenBy}. */
class LagCompensationTest {
    private static final Vec3 MUZZLE = new Vec3(0, 1.6f, 0.6f);

    /** Whether the shooter's picture had a hit. */
    record Sighting(boolean hit, Vec3 aim) {}

    record Walk(float speed) {}

    static final class Shooter extends Pawn<Sighting> {
        @ServerOnly
        int seenHits;

        @ServerOnly
        int agreedHits;

        @ServerOnly
        int seenMisses;

        @ServerOnly
        int agreedMisses;

        Shooter() {
            add(new Collider(Shape.capsule(0.4f, 1.8f)));
        }

        @Override
        protected void control(Sighting sighting) {
            if (hasAuthority()) {
                boolean hit = world().asSeenBy(player(), () -> hits(world(), sighting.aim()));
                seenHits += sighting.hit() ? 1 : 0;
                agreedHits += sighting.hit() && hit ? 1 : 0;
                seenMisses += sighting.hit() ? 0 : 1;
                agreedMisses += sighting.hit() || hit ? 0 : 1;
            }
        }
    }

    static final class Strafer extends Pawn<Walk> {
        final CharacterController character = add(new CharacterController());

        Strafer() {
            add(new Collider(Shape.capsule(0.4f, 1.8f)));
            add(new Trail());
        }

        @Override
        protected void control(Walk walk) {
            character.walk(walk.speed());
        }
    }

    static final class Range extends GameRules<Player> {
        @Override
        protected void beginPlay() {
            Lab.place(world(), Thing.class, Shape.box(new Vec3(400, 1, 400)), new Vec3(0, -0.5f, 0));
        }

        @Override
        protected void onJoin(Player player) {
            if (!player.isBot()) {
                player.possess(world().spawn(
                                Shooter.class, shooter -> shooter.transform().setPosition(0, 0.9f, 0)));
            }
        }
    }

    private final TestMatch match =
            new TestMatch(Range.class, Conditions.lag(150).loss(5));
    private final World server = match.server();
    private Sighting next = new Sighting(false, Vec3.Z);
    private final TestClient client = match.join(pawn -> next);

    private static boolean hits(World world, Vec3 aim) {
        Hit hit = Physics.of(world).raycast(MUZZLE, aim, 100);
        return hit != null && hit.point().y() > 0.05f;
    }

    private Thing target() {
        Thing target = Lab.place(server, Thing.class, Shape.capsule(0.4f, 1.8f), new Vec3(0, 0.9f, 20));
        target.add(new Trail());
        return target;
    }

    /** Returns the shooter, which has counted for 20 seconds. */
    private Shooter shoot(LongConsumer everyTick, Supplier<Vec3> aim) {
        Shooter shooter = server.first(Shooter.class);
        for (int frame = -120; frame < 1200; frame++) {
            if (frame == 0) {
                shooter.seenHits = shooter.agreedHits = shooter.seenMisses = shooter.agreedMisses = 0;
            }
            everyTick.accept(server.tick());
            match.step();
            if (frame > -60) {
                client.draw(() -> next = new Sighting(hits(client.world(), aim.get()), aim.get()));
            }
        }
        assertThat(shooter.seenHits).isGreaterThan(200);
        return shooter;
    }

    private void assertAgreesBothWays(LongConsumer everyTick) {
        Shooter shooter = shoot(everyTick, () -> Vec3.Z);
        assertThat(shooter.seenMisses).isGreaterThan(200);
        assertThat(shooter.agreedHits).isGreaterThan(shooter.seenHits * 9 / 10);
        assertThat(shooter.agreedMisses).isGreaterThan(shooter.seenMisses * 9 / 10);
    }

    @Test
    void aShapeAndItsOffsetGoBack() {
        Thing target = target();
        assertAgreesBothWays(tick -> {
            boolean crouches = tick % 60 < 30;
            target.collider
                    .setShape(Shape.capsule(0.4f, crouches ? 1 : 1.8f))
                    .setOffset(new Vec3(0, crouches ? -0.4f : 0, 0));
        });
    }

    @Test
    void aScaleGoesBack() {
        Thing target = target();
        assertAgreesBothWays(tick -> target.transform().setScale(Vec3.ONE.times(tick % 60 < 30 ? 0.5f : 1)));
    }

    @Test
    void aDisabledColliderGoesBack() {
        Thing target = target();
        assertAgreesBothWays(tick -> target.collider.setEnabled(tick % 60 < 30));
    }

    @Test
    void aGrandchildsHitboxGoesBackWithoutATrailOfItsOwn() {
        Thing target = target();
        target.collider.setEnabled(false);
        Thing arm = Lab.place(server, Thing.class, Lab.BALL, new Vec3(0, 1.6f, 20));
        arm.collider.setEnabled(false);
        arm.transform().setParent(target);
        Thing hand = Lab.place(server, Thing.class, Shape.sphere(0.8f), new Vec3(1, 1.6f, 20));
        hand.transform().setParent(arm);
        assertAgreesBothWays(tick -> arm.transform().setRotation(Quat.fromEuler(0, 3f * tick, 0)));
    }

    @Test
    void aHitboxThatWasNotThereYetIsNotHit() {
        Thing target = target();
        target.collider.setEnabled(false);
        match.step(120);
        Lab.place(server, Thing.class, Lab.BALL, new Vec3(0, 1.6f, 20))
                .transform()
                .setParent(target);
        Player player = server.first(Shooter.class).player();
        match.step(3);
        assertThat(server.asSeenBy(player, () -> hits(server, Vec3.Z))).isFalse();
        assertThat(hits(server, Vec3.Z)).isTrue();
        match.step(40);
        assertThat(server.asSeenBy(player, () -> hits(server, Vec3.Z))).isTrue();
    }

    @Test
    void aQueryChangesNoState() {
        Thing target = target();
        Thing hand = Lab.place(server, Thing.class, Lab.BALL, new Vec3(1, 1.6f, 20));
        hand.transform().setParent(target);
        for (int tick = 0; tick < 100; tick++) {
            hand.transform().translate(0.01f, 0, 0);
            hand.collider.setShape(Shape.sphere(0.1f + 0.01f * tick));
            match.step();
        }
        long hash = match.simulation().stateHash();

        server.asSeenBy(server.first(Shooter.class).player(), () -> hits(server, Vec3.Z));

        assertThat(match.simulation().stateHash()).isEqualTo(hash);
    }

    /** At 3 m it is predicted all the time, and at 40 m never. With long legs it comes and goes. */
    @ParameterizedTest
    @CsvSource({"40, 30", "3, 30", "3, 45", "3, 400"})
    void aPawnIsHitWhereItWasDrawnWhetherPredictedOrNot(float distance, int ticksALeg) {
        Strafer strafer = server.spawn(
                Strafer.class, each -> each.transform().setPosition(-2.5f * ticksALeg / 60, 0.9f, distance));
        long start = server.tick();
        match.simulation()
                .joinBot(pawn -> new Walk((server.tick() - start) / ticksALeg % 2 == 0 ? 5 : -5))
                .possess(strafer);

        Shooter shooter = shoot(tick -> {}, () -> {
            Vec3 chest = client.copyOf(strafer).transform().position();
            return chest.plus(new Vec3(0, 0.4f, 0)).minus(MUZZLE).normalized();
        });

        assertThat(shooter.agreedHits).isGreaterThan(shooter.seenHits * 95 / 100);
    }
}
