package dev.madang.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Joins, drops and new rounds at awkward moments, at 150 ms and 5% loss. */
class ComingAndGoingTest {
    private final TestMatch match =
            new TestMatch(Round.class, Conditions.lag(150).loss(5));
    private final World server = match.server();
    private final Gamer tiger = new Gamer();
    private final TestClient tigers = match.join(tiger);
    private final Warrior warrior = server.first(Warrior.class);

    @Test
    void aGunnerWhoIsCutOffGivesUpTheTurretAndCanManItAgain() {
        manTheTurret();
        tigers.drop();
        match.step(30);
        assertThat(server.first(Turret.class).owner()).isNull();
        assertThat(warrior.abilities.has(Stats.MANNING)).isFalse();

        tigers.reconnect();
        match.step(90);
        manTheTurret();
        tigers.leave();
        match.step(60);
        assertThat(server.first(Turret.class).gunner).isEqualTo(Ref.empty());
    }

    @Test
    void whoeverDropsWhileDownAndMissesTheNextRoundsStartComesBackStanding() {
        warrior.abilities.setBase(Stats.HEALTH, 0);
        server.rules(Round.class).tigerKills = Round.KILLS_TO_WIN;
        match.step(30);
        tigers.drop();
        match.step(480);
        tigers.reconnect();
        match.step(200);

        assertThat(tigers.world().rules(Round.class).number).isEqualTo(2);
        assertThat(((Hero) tigers.player().pawn()).isDown()).isFalse();
        match.assertClientsAgree();
    }

    @Test
    void aLateJoinerSeesNoOldWoundsFallsOrLevelsHappen() {
        warrior.abilities.setBase(Stats.GOLD, 300);
        warrior.abilities.setBase(Stats.HEALTH, 0);
        match.step(60);

        assertThat(flaresOn(match.join(new Gamer()), 40)).containsOnly(Flare.Kind.SHIELD);
    }

    @Test
    void aWoundAFallAndALevelShowOnceToTheirOwnPlayer() {
        Warrior enemy = (Warrior) match.simulation().joinBot(Controller.IDLE);
        match.step(120);
        warrior.abilities.setBase(Stats.GOLD, 100);
        warrior.abilities.setBase(Stats.HEALTH, 5);
        warrior.takeHit(enemy, List.of(enemy.abilities.spec(Stats.BULLET)));

        assertThat(flaresOn(tigers, 60)).containsExactlyInAnyOrder(Flare.Kind.LEVEL, Flare.Kind.HURT, Flare.Kind.FALL);
    }

    @Test
    void aHitThatBreaksAShieldIsOneNumber() {
        Warrior enemy = (Warrior) match.simulation().joinBot(Controller.IDLE);
        match.step(120);
        enemy.abilities.apply(Stats.SHIELDED);
        enemy.abilities.setBase(Stats.SHIELD, 5);
        enemy.takeHit(warrior, List.of(warrior.abilities.spec(Stats.BULLET)));
        match.step(30);

        assertThat(tigers.world().all(Flare.class))
                .filteredOn(flare -> flare.kind == Flare.Kind.DAMAGE)
                .extracting(flare -> flare.amount)
                .containsExactly(14);
    }

    @Test
    void aNewRoundEvensTheTeamsAndForgetsManaCooldownsAndTheTurret() {
        List<Player> bots = new ArrayList<>();
        for (int i = 0; i < 15; i++) {
            bots.add(match.simulation().joinBot(Controller.IDLE));
        }
        TestClient visitor = match.join(new Gamer());
        assertThat(match.server().all(Player.class)).hasSize(16).doesNotContain(bots.remove(14));
        visitor.leave();
        match.step(60);
        bots.add(match.server().all(Player.class).get(15));
        bots.stream().filter(bot -> ((Warrior) bot).team == Team.RABBITS).forEach(match.simulation()::leave);
        manTheTurret();
        server.rules(Round.class).tigerKills = Round.KILLS_TO_WIN;
        match.step(470);
        warrior.abilities.activate(Powers.SHIELD);
        match.stepUntil(() -> server.rules(Round.class).number == 2);

        assertThat(server.all(Warrior.class))
                .hasSize(8)
                .filteredOn(each -> each.team == Team.RABBITS)
                .hasSize(4);
        assertThat(warrior.abilities.get(Stats.MANA)).isEqualTo(Stats.FULL_MANA);
        assertThat(warrior.abilities.get(Stats.SHIELD)).isZero();
        assertThat(warrior.abilities.cooldownLeft(Powers.SHIELD)).isZero();
        assertThat(warrior.abilities.has(Stats.MANNING)).isFalse();
    }

    @Test
    void absurdOrdersMoveAHeroNoFasterThanARun() {
        List<Float> numbers = List.of(Float.MAX_VALUE, -Float.MAX_VALUE, Float.MIN_VALUE, 1e20f, -90f, 0f);
        RandomStream random = new RandomStream(1);
        Orders.Buttons weapons = new Orders.Buttons(false, false, true, true, true, true, false);
        tigers.setController(pawn -> {
            List<Float> picks = Stream.generate(() -> numbers.get(random.nextInt(numbers.size())))
                    .limit(4)
                    .toList();
            return new Orders(new Vec2(picks.get(0), picks.get(1)), picks.get(2), picks.get(3), weapons);
        });
        for (int tick = 0; tick < 200; tick++) {
            match.step();
            assertThat(((Hero) warrior.pawn()).character.velocity().length()).isLessThan(Stats.RUNNING_SPEED + 1);
        }

        assertThat(tigers.closedBecause()).isNull();
    }

    @Test
    void aWeavingRunnerCostsAWatcherFewBytesASecond() {
        Gamer runner = new Gamer();
        match.simulation().joinBot(runner);
        match.step(120);
        long before = tigers.bytesReceived();
        for (int tick = 0; tick < 120; tick++) {
            runner.move = Vec2.fromAngle(9 * tick).times(0.5f + 0.004f * tick);
            match.step();
        }

        assertThat((tigers.bytesReceived() - before) / 2).isLessThan(1500);
    }

    private void manTheTurret() {
        warrior.pawn().transform().teleport(new Vec3(0, 1.25f, -2));
        match.step(40);
        tiger.held.add(Gamer.Button.USE);
        match.step(40);
        tiger.held.clear();
        assertThat(tigers.world().first(Turret.class).isLocallyOwned()).isTrue();
    }

    /** Steps, and lists each flare that a client shows meanwhile. */
    private List<Flare.Kind> flaresOn(TestClient client, int ticks) {
        Map<Long, Flare.Kind> seen = new LinkedHashMap<>();
        for (int tick = 0; tick < ticks; tick++) {
            client.world().all(Flare.class).forEach(flare -> seen.put(flare.id(), flare.kind));
            match.step();
        }
        return List.copyOf(seen.values());
    }
}
