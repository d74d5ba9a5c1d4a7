package dev.madang.examples.arena;

import static dev.madang.examples.arena.Gamer.Button.DASH;
import static dev.madang.examples.arena.Gamer.Button.FIRE;
import static dev.madang.examples.arena.Gamer.Button.FIREBALL;
import static dev.madang.examples.arena.Gamer.Button.JUMP;
import static dev.madang.examples.arena.Gamer.Button.SHIELD;
import static dev.madang.examples.arena.Gamer.Button.STUN;
import static dev.madang.examples.arena.Gamer.Button.USE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.abilities.Attribute;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Actor;
import dev.madang.world.World;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A tiger and a rabbit, each at 200 ms, who start 8 m apart on the terrace. */
class ArenaTest {
    private final TestMatch match = new TestMatch(Round.class, Conditions.lag(200));
    private final World server = match.server();
    private final Gamer tiger = new Gamer();
    private final Gamer rabbit = new Gamer();
    private final TestClient tigers = match.join(tiger);
    private final TestClient rabbits = match.join(rabbit);

    @BeforeEach
    void meet() {
        match.step(30);
        hero(Team.TIGERS).transform().teleport(new Vec3(4, 1.25f, -4));
        hero(Team.RABBITS).transform().teleport(new Vec3(4, 1.25f, 4));
        match.step(100);
    }

    @Test
    void runningJumpingDashingAndShieldingArePredictedExactly() {
        tiger.aims = false;
        match.step(30);
        long before = tigers.corrections();
        tiger.move = new Vec2(0.3f, -0.4f);
        for (Gamer.Button button : List.of(JUMP, DASH, SHIELD, FIRE)) {
            tap(tiger, button, 25);
        }

        assertThat(hero(Team.TIGERS).transform().position().z()).isLessThan(-8);
        assertThat(tigers.corrections()).as(tigers.lastCorrection()).isEqualTo(before);
    }

    @Test
    void theRifleHitsARunningTargetWhereTheShooterSawIt() {
        rabbit.aims = false;
        rabbit.move = Vec2.X;
        match.step(35);
        tap(tiger, FIRE, 30);

        assertThat(stat(Team.RABBITS, Stats.HEALTH)).isEqualTo(86);
        assertThat(tigers.world().all(Flare.class)).anyMatch(flare -> flare.amount == 14);
    }

    @Test
    void aFireballShowsBeforeTheServerKnowsAndBurnsUntilAShieldPutsItOut() {
        tap(tiger, FIREBALL, 12);
        assertThat(tigers.world().all(Fireball.class)).hasSize(1);
        assertThat(server.all(Fireball.class)).isEmpty();

        match.step(70);
        assertThat(stat(Team.RABBITS, Stats.HEALTH)).isEqualTo(100 - 20 - 3);
        assertThat(stat(Team.TIGERS, Stats.HEALTH)).isEqualTo(100);
        tap(rabbit, SHIELD, 20);
        assertThat(warrior(Team.RABBITS).abilities.has(Stats.BURNING)).isFalse();
    }

    @Test
    void aStunHoldsOnlyEnemiesWhoAreNear() {
        tap(tiger, STUN, 20);
        assertThat(warrior(Team.RABBITS).abilities.has(Stats.STUNNED)).isFalse();

        hero(Team.RABBITS).transform().teleport(new Vec3(4, 1.25f, 0));
        match.step(40);
        tap(rabbit, STUN, 20);
        tiger.move = Vec2.X;
        match.step(30);
        assertThat(hero(Team.TIGERS).transform().position().x()).isEqualTo(4);
        assertThat(warrior(Team.RABBITS).abilities.has(Stats.STUNNED)).isFalse();
    }

    @Test
    void aKillPaysAndLevelAndGoldOutliveTheHero() {
        warrior(Team.RABBITS).abilities.setBase(Stats.GOLD, 120);
        long firstHero = hero(Team.RABBITS).id();
        tiger.held.add(FIRE);
        match.step(200);
        tiger.held.clear();
        assertThat(warrior(Team.RABBITS).isDown()).isTrue();
        assertThat(stat(Team.TIGERS, Stats.GOLD)).isEqualTo(50);
        assertThat(rabbits.world().rules(Round.class).tigerKills).isOne();

        match.step(360);
        assertThat(hero(Team.RABBITS).id()).isNotEqualTo(firstHero);
        assertThat(List.of(
                        stat(Team.RABBITS, Stats.GOLD),
                        stat(Team.RABBITS, Stats.LEVEL),
                        stat(Team.RABBITS, Stats.HEALTH)))
                .containsExactly(120f, 2f, 110f);
    }

    @Test
    void theTurretBelongsToWhoeverMansIt() {
        hero(Team.TIGERS).transform().teleport(new Vec3(0, 1.25f, -2));
        match.step(20);
        tap(tiger, USE, 60);
        assertThat(tigers.world().first(Turret.class).isLocallyOwned()).isTrue();

        tap(tiger, FIRE, 2);
        assertThat(tigers.world().all(Fireball.class)).hasSize(1);
        match.step(40);
        assertThat(stat(Team.RABBITS, Stats.HEALTH)).isEqualTo(80);

        tap(tiger, USE, 30);
        hero(Team.RABBITS).transform().teleport(new Vec3(0, 1.25f, 2));
        match.step(20);
        tap(rabbit, USE, 30);
        assertThat(server.first(Turret.class).owner()).isSameAs(warrior(Team.RABBITS));
        assertThat(warrior(Team.TIGERS).abilities.has(Stats.MANNING)).isFalse();
    }

    @Test
    void aPickupIsTakenOnceAndACrateIsPushed() {
        Pickup coin = server.all(Pickup.class).stream()
                .filter(each -> each.kind == Pickup.Kind.GOLD)
                .findFirst()
                .orElseThrow();
        hero(Team.RABBITS).transform().teleport(coin.transform().position());
        server.first(Crate.class).transform().teleport(new Vec3(4, 1.76f, -2));
        tiger.aims = false;
        tiger.move = Vec2.Y;
        match.step(70);

        assertThat(stat(Team.RABBITS, Stats.GOLD)).isEqualTo(25);
        assertThat(server.first(Crate.class).transform().position().z()).isGreaterThan(-1);
    }

    @Test
    void chatReachesEveryoneAsOneLineAndAFloodIsDropped() {
        Actor me = tigers.world().localPlayer();
        me.send(new Warrior.Say("x".repeat(121)));
        me.send(new Warrior.Say(" 안녕\n<b>%s</b> "));
        me.send(new Warrior.Say("too soon"));
        match.step(30);

        assertThat(rabbits.world().all(Notice.class))
                .extracting(notice -> notice.line.text())
                .containsExactly("안녕 <b>%s</b>");
    }

    @Test
    void aWonRoundIsFollowedByAFreshOneWithTheSameTeams() {
        warrior(Team.TIGERS).abilities.setBase(Stats.GOLD, 300);
        server.rules(Round.class).rabbitKills = Round.KILLS_TO_WIN;
        match.step(60);
        assertThat(hero(Team.RABBITS).animator.state()).isEqualTo("cheer");

        match.step(480);
        assertThat(tigers.world().rules(Round.class).number).isEqualTo(2);
        assertThat(stat(Team.TIGERS, Stats.LEVEL)).isOne();
        assertThat(hero(Team.TIGERS).transform().position().z()).isLessThan(-15);
    }

    private void tap(Gamer gamer, Gamer.Button button, int ticksAfter) {
        gamer.held.add(button);
        match.step(1);
        gamer.held.remove(button);
        match.step(ticksAfter);
    }

    private Warrior warrior(Team team) {
        return server.all(Warrior.class).stream()
                .filter(each -> each.team == team)
                .findFirst()
                .orElseThrow();
    }

    private Hero hero(Team team) {
        return (Hero) warrior(team).pawn();
    }

    private float stat(Team team, Attribute attribute) {
        return warrior(team).abilities.get(attribute);
    }
}
