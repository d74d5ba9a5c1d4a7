package dev.madang.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.physics.Lab.Thing;
import dev.madang.state.PredictedByAll;
import dev.madang.state.Replicated;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Trail;
import dev.madang.world.World;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lag compensation where the shooter's client guesses its target, or its inputs wait. Each shot is aimed by the last picture. */
class PredictedTargetTest {
    private static final Vec3 EYE = new Vec3(0, 1.5f, 0);

    /** {@code shot} counts from 1, and is 0 for none. */
    record Orders(float speed, boolean crouch, int shot, Vec3 aim) {}

    static class Soldier extends Pawn<Orders> {
        final Collider collider = add(new Collider(Shape.capsule(0.4f, 1.8f)));
        final CharacterController character = add(new CharacterController());

        /** What this process first made of each shot. */
        final transient Map<Integer, Boolean> verdicts = new TreeMap<>();

        Soldier() {
            add(new Trail());
        }

        @Override
        protected void control(Orders orders) {
            character.walk(orders.speed());
            float height = orders.crouch() ? 1 : 1.8f;
            collider.setShape(Shape.capsule(0.4f, height)).setOffset(new Vec3(0, height / 2, 0));
            if (orders.shot() > 0) {
                verdicts.putIfAbsent(orders.shot(), world().asSeenBy(player(), () -> hits(orders.aim())));
            }
        }

        boolean hits(Vec3 aim) {
            Hit hit = new Hit();
            return Physics.of(world()).raycast(EYE, aim.minus(EYE).normalized(), 100, Filter.SOLID.ignoring(this), hit)
                    && hit.actor() instanceof Soldier;
        }
    }

    @PredictedByAll
    static final class SharedSoldier extends Soldier {}

    static final class Range extends GameRules<Player> {
        @Replicated
        float delay;

        @Override
        protected float inputDelay(float roundTripSeconds) {
            return delay;
        }

        @Override
        protected void beginPlay() {
            Lab.place(world(), Thing.class, Shape.box(new Vec3(400, 1, 400)), new Vec3(0, -0.5f, 0));
        }
    }

    private final TestMatch match =
            new TestMatch(Range.class, Conditions.lag(150).loss(5));
    private final World server = match.server();
    private final Map<Integer, Boolean> seen = new TreeMap<>();
    private Orders next = new Orders(0, false, 0, Vec3.ZERO);
    private final Controller trigger = pawn -> {
        Orders given = next;
        next = new Orders(0, false, 0, Vec3.ZERO);
        return given;
    };

    @ParameterizedTest
    @CsvSource({"true, 20, 0", "true, 20, 0.1", "false, 2.5, 0", "false, 20, 0.1"})
    void theServerAndThePredictionFindWhatThePictureHad(boolean shared, float distance, float delay) {
        server.rules(Range.class).delay = delay;
        TestClient client = match.join(trigger);
        Soldier shooter = spawn(Soldier.class, client.player(), 0);
        Soldier target = spawnTarget(shared ? SharedSoldier.class : Soldier.class, distance);

        shoot(shot -> client.draw(() -> aim(shot, client.copyOf(target))));

        assertMostlyAsSeen(shooter);
        assertMostlyAsSeen(client.copyOf(shooter));
    }

    @Test
    void aHostsOwnDelayIsAllowedFor() {
        server.rules(Range.class).delay = 0.15f;
        Soldier shooter = spawn(Soldier.class, match.simulation().join(trigger), 0);
        Soldier target = spawnTarget(Soldier.class, 20);

        shoot(shot -> aim(shot, target));

        assertMostlyAsSeen(shooter);
    }

    /** It strafes at 5 m/s, and crouches for a quarter of the time. */
    private Soldier spawnTarget(Class<? extends Soldier> type, float distance) {
        TestClient runner = match.join(pawn ->
                new Orders((server.tick() + 20) / 41 % 2 == 0 ? 5 : -5, server.tick() % 200 < 50, 0, Vec3.ZERO));
        return spawn(type, runner.player(), distance);
    }

    private Soldier spawn(Class<? extends Soldier> type, Player player, float distance) {
        Soldier soldier = server.spawn(type, each -> each.transform().setPosition(0, 0, distance));
        Ref.to(player).get(server).possess(soldier);
        return soldier;
    }

    private void shoot(IntConsumer aim) {
        match.step(240);
        for (int shot = 1; shot <= 200; shot++) {
            aim.accept(shot);
            match.step(7);
        }
        match.step(60);
    }

    private void aim(int shot, Soldier target) {
        next = new Orders(0, false, shot, target.transform().position().plus(new Vec3(0, 1.4f, 0)));
        seen.put(shot, target.collider.offset().y() > 0.7f);
    }

    private void assertMostlyAsSeen(Soldier shooter) {
        assertThat(seen.values()).filteredOn(hit -> !hit).hasSizeBetween(30, 70);
        assertThat(seen.keySet())
                .filteredOn(shot -> !seen.get(shot).equals(shooter.verdicts.get(shot)))
                .hasSizeLessThan(12);
    }
}
