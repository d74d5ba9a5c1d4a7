package dev.madang.abilities;

import static dev.madang.abilities.AbilitiesTest.LENT;
import static dev.madang.abilities.Yard.POWER;
import static dev.madang.abilities.Yard.STATS;
import static dev.madang.abilities.Yard.VALUE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.abilities.internal.runtime.CueTracker;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Prefab;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnersAndBodiesTest extends InYard {
    static final Prefab<Lamp> POOLED = Prefab.of("lamp", Lamp.class, lamp -> {}).pooled(1);

    @Test
    void aPlayersSystemOutlivesItsPawn() {
        Player player = simulation.join(Controller.IDLE);
        AbilitySystem owner = player.add(new AbilitySystem(STATS));
        owner.grant(LENT);
        assertThat(owner.activate(LENT)).isEqualTo(Verdict.NO_AVATAR);
        Body first = world.spawn(Body.class);
        player.possess(first);
        AbilitySystem.applyTo(first, system.spec(AttributesTest.HIT));
        owner.activate(LENT);
        first.despawn();
        player.possess(world.spawn(Body.class));
        simulation.step(4);
        assertThat(AbilitySystem.find(player.pawn())).isSameAs(owner);
        assertThat(List.of(owner.get(VALUE), owner.get(POWER))).containsExactly(70f, 10f);
        assertThat(owner.activate(LENT)).isEqualTo(Verdict.OK);
    }

    @Test
    void aNamedAvatarActsAndIsHitForItsOwner() {
        Body body = world.spawn(Body.class);
        system.setAvatar(body);
        assertThat(system.findAvatar()).isSameAs(body);
        assertThat(AbilitySystem.applyTo(body, spawn().spec(AttributesTest.HIT)))
                .isTrue();
        system.grant(LENT);
        system.activate(LENT);
        simulation.step();
        assertThat(AbilitySystem.find(body)).isSameAs(system);
        body.despawn();
        simulation.step();
        assertThat(heard).endsWith("cancelled lent");
        assertThat(system.activate(LENT)).isEqualTo(Verdict.NO_AVATAR);
        Body next = world.spawn(Body.class);
        system.setAvatar(next);
        simulation.step();
        system.setAvatar(null);
        assertThat(AbilitySystem.find(next)).isNull();
        assertThat(system.findAvatar()).isSameAs(system.actor());
        assertValue(VALUE, 70);
    }

    @Test
    void aLastingCueMovesFromOnePawnToTheNext() {
        Player player = simulation.join(Controller.IDLE);
        AbilitySystem owner = player.add(new AbilitySystem(STATS));
        Body first = world.spawn(Body.class);
        player.possess(first);
        simulation.step();
        owner.apply(Duel.SLOW);
        simulation.step();
        first.despawn();
        simulation.step();
        Body second = world.spawn(Body.class);
        player.possess(second);
        stepTo(8);
        assertThat(first.cues).containsExactly("ON_ACTIVE at 0.0", "WHILE_ACTIVE at 0.0", "REMOVED at 0.0");
        assertThat(second.cues).containsExactly("WHILE_ACTIVE at 0.0", "REMOVED at 0.0");
    }

    @Test
    void aPooledActorsCueNeverEndsOnItsSuccessor() {
        Lamp first = world.spawn(POOLED);
        simulation.step();
        first.abilities.apply(Duel.SLOW);
        simulation.step();
        assertThat(first.cues).isEqualTo(2);
        first.despawn();
        Lamp second = world.spawn(POOLED);
        simulation.step(2);
        assertThat(second).isSameAs(first);
        assertThat(second.cues).isZero();
        second.abilities.apply(Duel.SLOW);
        simulation.step();
        second.despawn();
        simulation.step(2);
        assertThat(second.cues).isZero();
        assertThat(world.all(CueTracker.class)).isEmpty();
    }

    static final class Lamp extends Actor implements AbilityObserver {
        final AbilitySystem abilities = add(new AbilitySystem(STATS));
        transient int cues;

        @Override
        public void onCue(Cue cue) {
            cues++;
        }
    }

    static final class Body extends Pawn<Duel.Keys> implements AbilityObserver {
        final transient List<String> cues = new ArrayList<>();

        @Override
        public void onCue(Cue cue) {
            cues.add(cue.kind() + " at " + transform().position().x());
        }

        @Override
        protected void control(Duel.Keys input) {}
    }
}
