package dev.madang.abilities;

import static dev.madang.abilities.Yard.CUE;
import static dev.madang.abilities.Yard.HEALTH;
import static dev.madang.abilities.Yard.MANA;
import static dev.madang.abilities.Yard.POWER;
import static dev.madang.abilities.Yard.SPEED;
import static dev.madang.abilities.Yard.STATS;
import static dev.madang.abilities.Yard.VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.abilities.Duel.Mage;
import dev.madang.abilities.Duel.Spell;
import dev.madang.abilities.internal.runtime.CueTracker;
import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Trail;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    private TestMatch match;

    /** A client, and its mage as it and the server have it. */
    private final class Seat {
        final TestClient client;
        final Mage real;
        final Mage own;
        final long earlierCorrections;
        Spell spell = Spell.NONE;
        int ticksLeft;
        boolean walk;
        Targets aim = Targets.of();

        Seat() {
            client = match.join(pawn -> new Duel.Keys(ticksLeft-- > 0 ? spell : Spell.NONE, walk, aim));
            match.step(120);
            own = (Mage) client.player().pawn();
            real = Ref.to(own).get(match.server());
            earlierCorrections = client.corrections();
        }

        void hold(Spell held, int ticks) {
            spell = held;
            ticksLeft = ticks;
            match.stepUntil(() -> ticksLeft <= 0);
        }

        void assertNoCorrection() {
            assertThat(client.corrections()).as(client.lastCorrection()).isEqualTo(earlierCorrections);
        }
    }

    private Seat start(int lagMillis) {
        match = new TestMatch(Duel.class, Conditions.lag(lagMillis));
        return new Seat();
    }

    /** Makes the client restore and replay on every snapshot for a while. */
    private void jostle(Seat seat, int ticks) {
        for (int i = 0; i < ticks; i++) {
            seat.real.abilities.setBase(POWER, i);
            match.step();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 300})
    void case23LatencyDoesNotLengthenACooldown(int lag) {
        Seat seat = start(lag);
        seat.hold(Spell.BOLT, 300);
        match.step(60);
        assertThat(List.of(seat.real.casts, seat.own.casts)).containsOnly(10);
        seat.assertNoCorrection();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 300})
    void aSlowItsRemovalAndDamageOverTimeArePredictedWithMovement(int lag) {
        Seat seat = start(lag);
        seat.walk = true;
        seat.hold(Spell.SLOW, 1);
        assertThat(seat.own.abilities.get(SPEED)).isEqualTo(50);
        match.step(30);
        seat.hold(Spell.CLEANSE, 1);
        assertThat(seat.own.abilities.get(SPEED)).isEqualTo(100);
        seat.hold(Spell.POISON, 61);
        assertThat(seat.own.abilities.get(HEALTH)).isEqualTo(80);
        seat.walk = false;
        match.step(90);
        seat.assertNoCorrection();
        match.assertClientsAgree();
    }

    @Test
    void case24APredictedPercentageIsAggregatedFromTheBase() {
        Seat seat = start(200);
        seat.real.abilities.setBase(VALUE, 500);
        seat.real.abilities.apply(Duel.HASTE);
        match.step(60);
        seat.hold(Spell.HASTE, 1);
        assertThat(seat.own.abilities.get(VALUE)).isCloseTo(600, within(0.001f));
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 300})
    void case25AStunFromAnotherPlayerCancelsAPredictedDashAndRefundsIt(int lag) {
        Seat victim = start(lag);
        Seat attacker = new Seat();
        attacker.aim = Targets.of(victim.real);
        attacker.hold(Spell.STUN, 1);
        match.stepUntil(() -> victim.real.abilities.has(Duel.STUNNED));
        victim.hold(Spell.DASH, 1);
        assertThat(victim.own.abilities.get(MANA)).isEqualTo(80);
        assertThat(victim.own.abilities.has(Duel.DASHING)).isTrue();
        match.step(30);
        assertThat(victim.own.abilities.get(MANA)).isEqualTo(100);
        assertThat(victim.own.abilities.isActive(Spell.DASH.ability)).isFalse();
        assertThat(victim.own.abilities.cooldownLeft(Spell.DASH.ability)).isZero();
        assertThat(victim.own.notes)
                .containsExactly("mana 100.0 80.0", "ON_ACTIVE", "WHILE_ACTIVE", "mana 80.0 100.0", "REMOVED");
        assertThat(victim.real.notes).isEmpty();
    }

    @Test
    void aStunOnASharedPawnShowsAtOnceAndIsNeverCorrected() {
        match = new TestMatch(Duel.Shared.class, Conditions.lag(150));
        Seat victim = new Seat();
        Seat attacker = new Seat();
        attacker.aim = Targets.of(victim.real);

        attacker.hold(Spell.STUN, 1);

        assertThat(attacker.client.copyOf(victim.real).abilities.has(Duel.STUNNED))
                .isTrue();
        assertThat(victim.real.abilities.has(Duel.STUNNED)).isFalse();
        match.step(200);
        attacker.assertNoCorrection();
        assertThat(victim.client.wrongGuesses())
                .as(victim.client.lastCorrection())
                .isZero();
        match.assertClientsAgree();
    }

    @Test
    void aSharedPawnsAbilitiesRunAheadOnOtherClientsWithEachCueOnce() {
        match = new TestMatch(Duel.Shared.class, Conditions.lag(150));
        Seat caster = new Seat();
        Seat watcher = new Seat();
        Mage seen = watcher.client.copyOf(caster.real);

        caster.hold(Spell.COMBO, 1);
        match.stepUntil(() -> watcher.client.world().first(Duel.Missile.class) != null);

        assertThat(match.server().first(Duel.Missile.class)).isNull();
        assertThat(seen.abilities.get(Duel.AMMO)).isEqualTo(9);
        match.step(120);
        assertThat(seen.notes).containsOnlyOnce("EXECUTED");
    }

    @Test
    void aSharedPawnKeepsItsOwnerOnlyAttributesAndIsGuessedToAffordWhatItAsksFor() {
        match = new TestMatch(Duel.Shared.class, Conditions.lag(150));
        Seat briber = new Seat();
        Seat watcher = new Seat();
        Mage seen = watcher.client.copyOf(briber.real);
        briber.real.abilities.setBase(Duel.GOLD, 50);
        match.step(60);

        briber.hold(Spell.BRIBE, 1);
        match.stepUntil(() -> briber.real.abilities.has(Duel.DASHING));
        long began = match.server().tick();
        match.step(3);
        assertThat(seen.abilities.has(Duel.DASHING))
                .as("before the snapshot of tick " + began)
                .isTrue();
        match.step(120);

        assertThat(seen.abilities.has(Duel.GOLD)).isFalse();
        assertThat(briber.own.abilities.get(Duel.GOLD)).isEqualTo(45);
        assertThatThrownBy(() -> briber.real.abilities.apply(Duel.GREED))
                .hasMessageContainingAll("greed", "gold", "owner-only");
    }

    @Test
    void theServerRefusesATargetOutOfRange() {
        Seat victim = start(100);
        Seat attacker = new Seat();
        victim.real.transform().translate(new Vec3(50, 0, 0));
        match.step(60);
        attacker.aim = Targets.of(victim.real);
        attacker.hold(Spell.STUN, 30);
        assertThat(attacker.real.casts).isEqualTo(1);
        assertThat(victim.real.abilities.has(Duel.STUNNED)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTargetWithATrailIsCheckedWhereTheClientSawIt(boolean trail) {
        Seat victim = start(200);
        Seat attacker = new Seat();
        if (trail) {
            victim.real.add(new Trail());
        }
        attacker.aim = Targets.of(victim.real);
        match.step(60);
        victim.real.transform().translate(new Vec3(50, 0, 0));
        attacker.hold(Spell.STUN, 30);
        assertThat(victim.real.abilities.has(Duel.STUNNED)).isEqualTo(trail);
        assertThat(victim.real.transform().position().x()).isEqualTo(50);
    }

    @Test
    void everyPeerSeesATagAndItsAncestorsComeAndGoOnce() {
        Seat seat = start(200);
        Seat watcher = new Seat();
        seat.hold(Spell.DASH, 1);
        jostle(seat, 120);
        for (Mage copy : List.of(seat.own, seat.real, watcher.client.copyOf(seat.real))) {
            assertThat(copy.tagsSeen)
                    .containsExactlyInAnyOrder("State 0 1", "State.Dashing 0 1", "State 1 0", "State.Dashing 1 0");
        }
    }

    @Test
    void tasksChainsSpawnsInstantsAndCuesHappenOnceAcrossReplays() {
        Seat seat = start(300);
        Seat watcher = new Seat();
        jostle(seat, 30);
        seat.hold(Spell.COMBO, 1);
        jostle(seat, 12);
        assertThat(seat.client.world().all(Duel.Missile.class)).hasSize(1);
        assertThat(match.server().all(Duel.Missile.class)).isEmpty();
        for (int i = 0; i < 20; i++) {
            assertThat(seat.own.abilities.get(Duel.AMMO)).isEqualTo(9);
            jostle(seat, 3);
        }
        assertThat(seat.client.corrections()).isGreaterThan(seat.earlierCorrections + 10);
        assertThat(seat.client.world().all(Duel.Missile.class)).hasSize(1);
        for (Mage copy : List.of(seat.own, seat.real, watcher.client.copyOf(seat.real))) {
            assertThat(copy.notes).containsOnlyOnce("EXECUTED");
        }
    }

    @Test
    void aWronglyPredictedCueIsTakenBack() {
        Seat seat = start(200);
        seat.real.abilities.setBase(Duel.AMMO, 0);
        seat.hold(Spell.SHOOT, 1);
        assertThat(seat.client.world().all(Duel.Spark.class)).hasSize(1);
        match.step(30);
        assertThat(seat.client.world().all(Duel.Spark.class)).isEmpty();
    }

    @Test
    void aHostSeesACueOnceAndALateJoinerSkipsItsStart() {
        match = new TestMatch(Duel.class, Conditions.lag(100));
        Mage host = (Mage) match.simulation().join(Controller.IDLE).pawn();
        Seat early = new Seat();
        host.abilities.apply(Duel.SLOW);
        host.abilities.apply(Duel.SLOW);
        host.abilities.executeCue(Duel.SPARK, 1);
        match.step(60);
        Seat late = new Seat();
        match.step(200);
        for (Mage copy : List.of(host, early.client.copyOf(host))) {
            assertThat(copy.notes).containsExactlyInAnyOrder("EXECUTED", "ON_ACTIVE", "WHILE_ACTIVE", "REMOVED");
        }
        assertThat(late.client.copyOf(host).notes).containsExactly("WHILE_ACTIVE", "REMOVED");
    }

    @Test
    void aDespawnEndsALastingCueOnEveryPeer() {
        Seat seat = start(100);
        Seat watcher = new Seat();
        seat.hold(Spell.SLOW, 1);
        jostle(seat, 30);
        List<Mage> copies = List.of(seat.own, seat.real, watcher.client.copyOf(seat.real));
        seat.real.despawn();
        match.step(60);
        for (Mage copy : copies) {
            assertThat(copy.notes).containsExactly("ON_ACTIVE", "WHILE_ACTIVE", "REMOVED");
            assertThat(copy.world().all(CueTracker.class)).isEmpty();
        }
    }

    @Test
    void othersGetOwnedTagsCuesAndValuesButNoAbilitiesOrSecrets() {
        Seat seat = start(100);
        Seat watcher = new Seat();
        seat.real.abilities.setBase(Duel.GOLD, 7);
        seat.hold(Spell.DASH, 30);
        AbilitySystem seen = watcher.client.copyOf(seat.real).abilities;
        assertThat(List.of(seen.has(Duel.DASHING), seen.hasCue(CUE))).containsOnly(true);
        assertThat(List.of(seen.get(SPEED), seat.own.abilities.get(Duel.GOLD))).containsExactly(400f, 7f);
        assertThat(seen.has(Duel.GOLD)).isFalse();
        assertThat(seen.effects()).isEmpty();
        assertThat(seen.abilities()).isEmpty();
        assertThat(seen.apply(Duel.SLOW).outcome()).isEqualTo(EffectHandle.Outcome.NOT_SIMULATED);
    }

    @ParameterizedTest
    @CsvSource({"FULL,1", "MIXED,0", "MINIMAL,0"})
    void theModeDecidesWhoGetsEffects(Replication mode, int effectsSeen) {
        Seat watcher = start(0);
        Actor crate = match.server().spawn(OwnersAndBodiesTest.Body.class);
        crate.add(new AbilitySystem(mode, STATS)).apply(Duel.SLOW);
        match.step(30);
        AbilitySystem seen = AbilitySystem.find(watcher.client.copyOf(crate));
        assertThat(seen.effects()).hasSize(effectsSeen);
        assertThat(seen.get(SPEED)).isEqualTo(50);
        assertThat(seen.hasCue(CUE)).isTrue();
    }

    @Test
    void minimalOnAPredictedActorIsAnError() {
        Player player = start(0).real.player();
        assertThatThrownBy(() -> player.add(new AbilitySystem(Replication.MINIMAL)))
                .hasMessageContaining("use MIXED or FULL");
    }

    @Test
    void aSystemOnThePlayerIsPredicted() {
        Seat seat = start(200);
        seat.real.player().add(new AbilitySystem(STATS)).apply(Duel.POISON);
        match.stepUntil(() -> seat.client.player().find(AbilitySystem.class) != null);
        match.stepUntil(() -> AbilitySystem.find(seat.client.player()).get(HEALTH) == 80);
        assertThat(AbilitySystem.find(seat.real.player()).get(HEALTH)).isEqualTo(85);
    }

    @Test
    void notifyAlwaysAlsoFiresForAConfirmedPrediction() {
        Seat seat = start(200);
        seat.hold(Spell.SHOOT, 30);
        seat.hold(Spell.DASH, 30);
        assertThat(seat.own.notes)
                .filteredOn(note -> note.matches("(ammo|mana).*"))
                .containsExactly("ammo 10.0 9.0", "ammo 10.0 9.0", "mana 100.0 80.0");
    }

    @ParameterizedTest
    @CsvSource({"SECRET,began finished,''", "INITIATED,began finished,finished", "LOCAL,'',began finished"})
    void thePolicyDecidesWhereStepsRun(Spell spell, String onServer, String onClient) {
        Seat seat = start(100);
        seat.hold(spell, 100);
        assertThat(String.join(" ", seat.real.notes)).isEqualTo(onServer);
        assertThat(seat.own.notes.stream().distinct().collect(Collectors.joining(" ")))
                .isEqualTo(onClient);
        match.assertClientsAgree();
    }
}
