package dev.madang.abilities;

import static dev.madang.abilities.Yard.A;
import static dev.madang.abilities.Yard.AB;
import static dev.madang.abilities.Yard.AC;
import static dev.madang.abilities.Yard.B;
import static dev.madang.abilities.Yard.KEY;
import static dev.madang.abilities.Yard.MANA;
import static dev.madang.abilities.Yard.POWER;
import static dev.madang.abilities.Yard.SHIELD;
import static dev.madang.abilities.Yard.VALUE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.abilities.internal.runtime.Abilities;
import dev.madang.math.Vec3;
import dev.madang.world.Actor;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AbilitiesTest extends InYard {
    static final Ability SPELL = Ability.named("spell")
            .cost(MANA, 30)
            .cooldown(5)
            .commitsManually()
            .steps(steps -> steps.waitTicks(1).run(Activation::commit).run(AbilitiesTest::score))
            .build();
    static final Ability HALVES = Ability.named("halves")
            .cost(MANA, 30)
            .cooldown(5)
            .commitsManually()
            .steps(steps -> steps.run(Activation::commitCost).waitTicks(1).run(Activation::commitCooldown))
            .build();
    static final Ability PICKY = Ability.named("picky")
            .tagged(AB)
            .requires(A)
            .blockedBy(B)
            .when(owner -> owner.get(POWER) > 0)
            .build();
    static final Ability CHANNEL = slow("channel")
            .tagged(B)
            .owns(AC)
            .blocks(A)
            .whileActive(AttributesTest.PLUS_HALF)
            .onEnd(activation -> activation.owner().setBase(SHIELD, activation.wasCancelled() ? 1 : 2))
            .build();
    static final Ability INTERRUPT = Ability.named("interrupt").cancels(B).build();
    static final Effect STUN = Effect.lasting("stun", 2).cancelsAbilities().build();
    static final Ability RIPOSTE = Ability.named("riposte")
            .onEvent(A)
            .sourceRequires(B)
            .targetBlockedBy(B)
            .run(activation ->
                    activation.owner().setBase(POWER, activation.event().magnitude()))
            .build();
    static final Ability ON_ADDED =
            Ability.named("onAdded").onTagAdded(A).run(AbilitiesTest::score).build();
    static final Ability WHILE_PRESENT = slow("whilePresent").whileTagPresent(A).build();
    static final Ability ONE = counting("one").build();
    static final Ability EACH = counting("each").instancedPerActivation().build();
    static final Ability WAITS = Ability.named("waits")
            .steps(steps -> steps.then(Tasks.inputRelease())
                    .run(AbilitiesTest::score)
                    .then(Tasks.inputPress(KEY))
                    .run(AbilitiesTest::score)
                    .then(Tasks.event(A))
                    .run(AbilitiesTest::score)
                    .then(Tasks.tags(B))
                    .run(AbilitiesTest::score))
            .build();
    static final Ability AT_ONCE = aimed("atOnce", Targeting.instant());
    static final Ability ON_KEY = aimed("onKey", Targeting.confirmedBy(KEY));
    static final Ability ON_CODE = aimed("onCode", Targeting.confirmedByCode());
    static final Ability LENT = slow("lent").build();
    static final Effect LENDS = lending("lends", Effect.Revoke.CANCEL);
    static final Effect LETS_FINISH = lending("letsFinish", Effect.Revoke.LET_FINISH);
    static final Effect GIVES = lending("gives", Effect.Revoke.NEVER);
    static final Ability LEVELLED = Ability.named("levelledAbility")
            .run(each -> each.applyToSelf(AttributesTest.LEVELLED))
            .build();
    static final Ability TAGGED_SPELL =
            Ability.named("taggedSpell").tagged(AB).cost(MANA, 30).cooldown(5).build();
    static final Effect WARD = Effect.infinite("sourceWard").immuneToSources(A).build();
    static final Ability SWEEP = aimed(
            "sweep",
            Targeting.instant()
                    .finding(each -> Targets.of(each.world().all(Yard.Dummy.class).stream()
                            .filter(dummy -> dummy != each.avatar())
                            .toList())));
    static final Effect BUZZ =
            Effect.lasting("buzz", 3).every(0.01f).add(VALUE, -1).build();

    private static void score(Activation activation) {
        activation.owner().setBase(POWER, activation.owner().base(POWER) + 1);
    }

    private static AbilityBuilder slow(String name) {
        return Ability.named(name).steps(steps -> steps.waitTicks(3).run(AbilitiesTest::score));
    }

    private static AbilityBuilder counting(String name) {
        return Ability.named(name)
                .steps(steps -> steps.run(each -> each.remember(A, each.recall(A) + 1))
                        .waitTicks(2)
                        .run(each -> each.owner().setBase(SHIELD, each.owner().base(SHIELD) + each.recall(A))));
    }

    private static Ability aimed(String name, Targeting targeting) {
        return Ability.named(name)
                .cost(MANA, 10)
                .commitsManually()
                .steps(Tasks.targets(targeting.within(5).actors(1, 2).matching(TagQuery.none(B))))
                .run(Activation::commit)
                .run(activation -> activation.applyToTargets(AttributesTest.HIT))
                .build();
    }

    private static Effect lending(String name, Effect.Revoke revoke) {
        return Effect.infinite(name)
                .grants(LENT, revoke)
                .activeWhile(TagQuery.none(B))
                .build();
    }

    private Verdict start(Ability ability) {
        system.grant(ability);
        return system.activate(ability);
    }

    @Test
    void case22CommitChargesBoth() {
        system.setBase(MANA, 30);
        start(SPELL);
        simulation.step();
        assertValue(MANA, 0);
        assertThat(system.cooldownLeft(SPELL)).isEqualTo(5);
        assertThat(system.activate(SPELL)).isEqualTo(Verdict.ON_COOLDOWN);
        stepTo(6);
        assertThat(system.activate(SPELL)).isEqualTo(Verdict.CANNOT_AFFORD);
    }

    @Test
    void case22CommitChecksAgain() {
        system.setBase(MANA, 30);
        start(SPELL);
        system.setBase(MANA, 29);
        simulation.step();
        assertValue(MANA, 29);
        assertValue(POWER, 10);
        assertThat(system.effects()).isEmpty();
        assertThat(heard).endsWith("refused spell CANNOT_AFFORD", "cancelled spell");
    }

    @Test
    void costAndCooldownCommitApart() {
        start(HALVES);
        assertThat(List.of(system.get(MANA), system.cooldownLeft(HALVES))).containsExactly(70f, 0f);
        simulation.step();
        assertThat(List.of(system.get(MANA), system.cooldownLeft(HALVES))).containsExactly(70f, 5f);
    }

    @Test
    void eachRefusalGivesItsReason() {
        assertThat(system.activate(PICKY)).isEqualTo(Verdict.NOT_GRANTED);
        assertThat(start(PICKY)).isEqualTo(Verdict.MISSING_TAG);
        start(CHANNEL);
        assertThat(system.activate(CHANNEL)).isEqualTo(Verdict.ALREADY_ACTIVE);
        assertThat(system.activate(PICKY)).isEqualTo(Verdict.BLOCKED_BY_ABILITY);
        stepTo(3);
        system.addTag(A);
        assertThat(system.activate(A)).isEqualTo(Verdict.OK);
        system.setBase(POWER, 0);
        assertThat(system.canActivate(PICKY)).isEqualTo(Verdict.CONDITION_UNMET);
        system.addTag(B);
        assertThat(system.activate(PICKY)).isEqualTo(Verdict.BLOCKED_BY_TAG);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ability", "effect", "query", "revoke", "nothing"})
    void allThatAnAbilityHoldsEndsWithIt(String cancelledBy) {
        start(CHANNEL);
        assertThat(system.has(AC)).isTrue();
        assertValue(VALUE, 150);
        switch (cancelledBy) {
            case "ability" -> start(INTERRUPT);
            case "effect" -> system.apply(STUN);
            case "query" -> system.cancel(B);
            case "revoke" -> system.revoke(CHANNEL);
            default -> {}
        }
        stepTo(5);
        boolean finished = cancelledBy.equals("nothing");
        assertThat(system.has(AC)).isFalse();
        assertValue(VALUE, 100);
        assertValue(POWER, finished ? 11 : 10);
        assertValue(SHIELD, finished ? 2 : 1);
    }

    @Test
    void anEventTriggersByAncestorAndItsPartiesAreChecked() {
        AbilitySystem attacker = spawn();
        GameplayEvent blow =
                GameplayEvent.of(AB).from(attacker.actor()).to(system.actor()).withMagnitude(7);
        system.grant(RIPOSTE);
        assertThat(system.send(blow)).isZero();
        attacker.addTag(B);
        assertThat(system.send(blow)).isEqualTo(1);
        assertValue(POWER, 7);
        system.addTag(B);
        assertThat(system.send(blow)).isZero();
    }

    @Test
    void tagsTriggerAndTheirLossCancels() {
        system.grant(ON_ADDED);
        system.addTag(AB);
        system.addTag(AC);
        assertValue(POWER, 11);
        system.grant(WHILE_PRESENT);
        system.removeTag(AB);
        assertThat(system.isActive(WHILE_PRESENT)).isTrue();
        system.removeTag(AC);
        assertThat(heard).endsWith("cancelled whilePresent");
    }

    @Test
    void anInstanceIsPerOwnerOrPerActivation() {
        assertThat(List.of(start(EACH), start(EACH))).containsOnly(Verdict.OK);
        stepTo(2);
        assertValue(SHIELD, 1 + 1);
        assertThat(system.memory).isEmpty();
        start(ONE);
        stepTo(4);
        start(ONE);
        stepTo(6);
        assertValue(SHIELD, 2 + 1 + 2);
    }

    @Test
    void tasksAwaitInputsEventsAndTagsThatComeAfterTheWaitBegins() {
        system.grant(WAITS);
        system.bind(KEY, WAITS);
        system.input(KEY, true);
        system.send(GameplayEvent.of(AB));
        List<Runnable> causes = List.of(
                () -> system.input(KEY, false),
                () -> system.input(KEY, true),
                () -> system.send(GameplayEvent.of(AB)),
                () -> system.addTag(B));
        for (int i = 0; i < causes.size(); i++) {
            simulation.step(2);
            assertValue(POWER, 10 + i);
            causes.get(i).run();
        }
        simulation.step();
        assertThat(heard).endsWith("ended waits");
    }

    @Test
    void targetsAreConfirmedAtOnceByInputOrByCode() {
        AbilitySystem victim = spawn();
        system.aim(Targets.of(victim.actor()));
        List.of(AT_ONCE, ON_KEY, ON_CODE).forEach(this::start);
        simulation.step();
        assertThat(victim.get(VALUE)).isEqualTo(70);
        system.input(KEY, true);
        simulation.step();
        assertThat(victim.get(VALUE)).isEqualTo(40);
        system.confirmTargets();
        simulation.step();
        assertThat(victim.get(VALUE)).isEqualTo(10);
    }

    @Test
    void badTargetsAreRefusedAtNoCost() {
        Actor near = spawn().actor();
        Actor far = spawn().actor();
        far.transform().translate(new Vec3(6, 0, 0));
        AbilitySystem tagged = spawn();
        tagged.addTag(B);
        Actor gone = spawn().actor();
        gone.despawn();
        Targets nowhere = new Targets(
                Targets.at(new Vec3(Float.NaN, 0, 0)).points(), Targets.of(near).actors());
        for (Targets aim : List.of(
                Targets.of(),
                Targets.of(far),
                Targets.of(near, near),
                Targets.of(gone),
                Targets.of(tagged.actor()),
                nowhere)) {
            heard.clear();
            system.aim(aim);
            start(AT_ONCE);
            assertThat(heard).containsExactly("refused atOnce INVALID_TARGET", "cancelled atOnce");
        }
    }

    @ParameterizedTest
    @CsvSource({"CANCEL,false,false", "LET_FINISH,true,false", "NEVER,true,true"})
    void aLentAbilityGoesAsItsEffectSays(Effect.Revoke revoke, boolean runs, boolean stays) {
        EffectHandle loan = system.apply(
                revoke == Effect.Revoke.CANCEL ? LENDS : revoke == Effect.Revoke.NEVER ? GIVES : LETS_FINISH);
        system.activate(LENT);
        system.addTag(B);
        assertThat(List.of(system.isActive(LENT), system.isGranted(LENT))).containsExactly(runs, stays);
        system.removeTag(B);
        assertThat(system.isGranted(LENT)).isTrue();
        system.activate(LENT);
        system.remove(loan);
        assertThat(List.of(system.isActive(LENT), system.isGranted(LENT))).containsExactly(runs, stays);
    }

    @Test
    void anAbilitysLevelReachesItsEffects() {
        system.grant(LEVELLED, 5);
        system.activate(LEVELLED);
        assertValue(VALUE, 60);
    }

    @Test
    void aGiftDoesNotLowerTheLevelOfADirectGrant() {
        system.grant(LENT, 5);
        system.apply(GIVES);
        assertThat(Abilities.grantOf(system, LENT).level()).isEqualTo(5);
    }

    @Test
    void immunityToASourceDoesNotWaiveTheOwnersCostOrCooldown() {
        system.apply(WARD);
        start(TAGGED_SPELL);
        assertValue(MANA, 70);
        assertThat(system.activate(TAGGED_SPELL)).isEqualTo(Verdict.ON_COOLDOWN);
    }

    @Test
    void foundTargetsReplaceTheAimAndMeetTheSameRules() {
        AbilitySystem victim = spawn();
        system.aim(Targets.of(system.actor()));
        start(SWEEP);
        assertThat(List.of(system.get(VALUE), victim.get(VALUE))).containsExactly(100f, 70f);
        victim.transform().translate(new Vec3(6, 0, 0));
        start(SWEEP);
        assertThat(heard).endsWith("refused sweep INVALID_TARGET", "cancelled sweep");
    }

    @Test
    void anUnboundInputStartsNothing() {
        List.of(LENT, ONE).forEach(system::grant);
        system.bind(KEY, LENT);
        system.bind(B, ONE);
        system.unbind(KEY);
        system.input(KEY, true);
        system.input(B, true);
        assertThat(List.of(system.isActive(LENT), system.isActive(ONE))).containsExactly(false, true);
    }

    @Test
    void aPeriodShorterThanATickRunsOnceATick() {
        system.apply(BUZZ);
        stepTo(5);
        assertValue(VALUE, 97);
    }
}
