package dev.madang.abilities;

import static dev.madang.abilities.Yard.A;
import static dev.madang.abilities.Yard.POWER;
import static dev.madang.abilities.Yard.STATS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.abilities.OwnersAndBodiesTest.Body;
import dev.madang.abilities.internal.runtime.CueTracker;
import dev.madang.net.transport.Conditions;
import dev.madang.save.SaveFile;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a system does when its body is replaced, by a respawn or by a new level. */
class AvatarTest extends InYard {
    static final Ability AURA = Ability.named("aura")
            .whileTagPresent(A)
            .run(AvatarTest::countStart)
            .steps(steps -> steps.waitTicks(100_000))
            .build();
    static final Ability BLESSING = Ability.named("blessing")
            .whileTagPresent(A)
            .run(AvatarTest::countStart)
            .build();

    static final class Hero extends Player {
        final AbilitySystem abilities = add(new AbilitySystem(STATS));
    }

    static final class Quest extends GameRules<Hero> {
        @Override
        protected void onJoin(Hero hero) {
            hero.possess(world().spawn(Body.class));
        }
    }

    private static void countStart(Activation activation) {
        activation.owner().setBase(POWER, activation.owner().base(POWER) + 1);
    }

    private static int starts(AbilitySystem owner) {
        return (int) owner.get(POWER) - 10;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void eachPawnStartsTheAbilitiesWhoseTagIsPresent(int ticksDead) {
        Player player = simulation.join(Controller.IDLE);
        AbilitySystem owner = player.add(new AbilitySystem(STATS));
        List.of(AURA, BLESSING).forEach(owner::grant);
        owner.addTag(A);
        for (int life = 1; life <= 3; life++) {
            player.possess(world.spawn(Body.class));
            simulation.step(3);
            assertThat(starts(owner)).isEqualTo(2 * life);
            assertThat(world.first(Player.class).components(Activation.class))
                    .map(Activation::avatar)
                    .containsExactly(player.pawn());
            player.pawn().despawn();
            simulation.step(ticksDead);
        }
        world.first(Player.class).component(AbilitySystem.class).removeTag(A);
        player.possess(world.spawn(Body.class));
        simulation.step(3);
        assertThat(starts(owner)).isEqualTo(6);
    }

    @Test
    void aNamedAvatarTakesOverAndATagThatComesWithItIsOneStart() {
        system.grant(AURA);
        system.addTag(A);
        Body body = world.spawn(Body.class);
        system.setAvatar(body);
        simulation.step(3);
        assertThat(system.actor().components(Activation.class))
                .map(Activation::avatar)
                .containsExactly(body);
        assertThat(starts(system)).isEqualTo(2);

        system.revoke(AURA);
        system.grant(BLESSING);
        system.removeTag(A);
        system.setAvatar(world.spawn(Body.class));
        system.addTag(A);
        simulation.step(3);
        assertThat(starts(system)).isEqualTo(4);
    }

    @Test
    void aNewLevelEndsCuesOnTheOldPawnAndCarriesCuesAndAbilitiesToTheNewOnEveryPeer() {
        TestMatch match = new TestMatch(Quest.class, Conditions.lag(100));
        TestClient client = match.join(Controller.IDLE);
        List<World> worlds = List.of(match.server(), client.world());
        AbilitySystem hero = match.server().first(Hero.class).abilities;
        hero.apply(Duel.SLOW);
        hero.grant(AURA);
        hero.addTag(A);
        match.step(60);
        List<Body> before = worlds.stream().map(each -> each.first(Body.class)).toList();

        match.server().changeLevel(Quest.class, quest -> {});
        match.step(60);

        for (Body body : before) {
            assertThat(body.cues).containsExactly("ON_ACTIVE at 0.0", "WHILE_ACTIVE at 0.0", "REMOVED at 0.0");
        }
        for (World each : worlds) {
            assertThat(each.first(Body.class).cues).containsExactly("WHILE_ACTIVE at 0.0");
            assertThat(starts(each.first(Hero.class).abilities)).isEqualTo(2);
        }
        long corrections = client.corrections();
        match.step(300);
        for (World each : worlds) {
            assertThat(each.first(Body.class).cues).containsExactly("WHILE_ACTIVE at 0.0", "REMOVED at 0.0");
            assertThat(each.all(CueTracker.class)).isEmpty();
        }
        assertThat(client.corrections()).as(client.lastCorrection()).isEqualTo(corrections);
    }

    @Test
    void aCueThatEndsBetweenLevelsNeverReachesTheNewPawn() {
        TestMatch match = new TestMatch(Quest.class, Conditions.lag(100));
        TestClient client = match.join(Controller.IDLE);
        EffectHandle slow = match.server().first(Hero.class).abilities.apply(Duel.SLOW);
        match.step(60);
        Body before = client.world().first(Body.class);

        match.server().first(Hero.class).abilities.remove(slow);
        match.server().changeLevel(Quest.class, quest -> {});
        match.step(60);

        assertThat(before.cues).containsExactly("ON_ACTIVE at 0.0", "WHILE_ACTIVE at 0.0", "REMOVED at 0.0");
        assertThat(client.world().first(Body.class).cues).isEmpty();
        assertThat(client.world().all(CueTracker.class)).isEmpty();
    }

    @Test
    void aNewLevelEndsTheCuesOfAnActorThatGoesWithTheOld() {
        Body body = world.spawn(Body.class);
        AbilitySystem own = body.add(new AbilitySystem(STATS));
        simulation.step();
        own.apply(Duel.SLOW);
        simulation.step();
        world.changeLevel(Yard.class, yard -> {});
        simulation.step(2);
        assertThat(body.cues).containsExactly("ON_ACTIVE at 0.0", "WHILE_ACTIVE at 0.0", "REMOVED at 0.0");
    }

    /** The save was written by an earlier build, and holds an {@link AvatarWatch}. */
    @Test
    void anOlderSaveStillStartsTheAbilityForTheNextPawn() throws URISyntaxException {
        Simulation quest = Simulation.start(Quest.class, 1);
        SaveFile.load(quest, Path.of(AvatarTest.class.getResource("aura.save").toURI()));
        Hero hero = quest.world().first(Hero.class);
        assertThat(hero.components(AvatarWatch.class)).hasSize(1);
        assertThat(starts(hero.abilities)).isEqualTo(1);

        hero.pawn().despawn();
        hero.possess(quest.world().spawn(Body.class));
        quest.step(3);

        assertThat(starts(hero.abilities)).isEqualTo(2);
    }
}
