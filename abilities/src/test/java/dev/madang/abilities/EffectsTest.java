package dev.madang.abilities;

import static dev.madang.abilities.Yard.A;
import static dev.madang.abilities.Yard.AB;
import static dev.madang.abilities.Yard.AC;
import static dev.madang.abilities.Yard.B;
import static dev.madang.abilities.Yard.POWER;
import static dev.madang.abilities.Yard.VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.abilities.EffectHandle.Outcome;
import dev.madang.world.Simulation;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EffectsTest extends InYard {
    static final Tag BOLT = Tag.of("Fire.Bolt");
    static final Effect EAGER = Effect.lasting("eager", 30)
            .every(10)
            .alsoOnApplication()
            .add(VALUE, -5)
            .build();
    static final Effect PATIENT =
            Effect.lasting("patient", 30).every(10).add(VALUE, -5).build();
    static final Effect BY_SOURCE = stacked("bySource", Stacking.bySource(2));
    static final Effect BY_TARGET = stacked("byTarget", Stacking.byTarget(2));
    static final Effect REFRESH = stacked("refresh", Stacking.byTarget(0));
    static final Effect KEEP = stacked("keep", Stacking.byTarget(0).duration(Stacking.Duration.KEEP));
    static final Effect EXTEND = stacked("extend", Stacking.byTarget(0).duration(Stacking.Duration.EXTEND));
    static final Effect DROP_ONE = stacked("dropOne", Stacking.byTarget(0).expiry(Stacking.Expiry.DROP_ONE));
    static final Effect RESTART = stacked("restart", Stacking.byTarget(0).expiry(Stacking.Expiry.RESTART));
    static final Effect SPILL = Effect.instant("spill").add(POWER, 1).build();
    static final Effect SPILLS = stacked("spills", Stacking.byTarget(1).overflow(Stacking.Overflow.REFRESH, SPILL));
    static final Effect DENIES = stacked("denies", Stacking.byTarget(1).overflow(Stacking.Overflow.DENY, SPILL));
    static final Effect CLEARS = stacked("clears", Stacking.byTarget(1).overflow(Stacking.Overflow.CLEAR, SPILL));
    static final Effect RESETS_PERIOD =
            drip("resetsPeriod").stacks(Stacking.byTarget(0)).build();
    static final Effect KEEPS_PERIOD =
            drip("keepsPeriod").stacks(Stacking.byTarget(0).keepPeriod()).build();
    static final Effect PHASED = drip("phased").build();
    static final Effect RESTARTED =
            drip("restarted").onResume(Effect.Resume.RESTART).build();
    static final Effect EXECUTED =
            drip("executed").onResume(Effect.Resume.EXECUTE_AND_RESTART).build();
    static final Effect FICKLE = Effect.lasting("fickle", 10)
            .add(VALUE, 50)
            .grants(AC)
            .activeWhile(TagQuery.none(B))
            .build();
    static final Effect FIREPROOF =
            Effect.infinite("fireproof").immuneToSources(Tag.of("Fire")).build();
    static final Effect CURSE = Effect.infinite("curse")
            .tagged(AB)
            .requires(TagQuery.none(AC))
            .removedWhen(B)
            .add(VALUE, -1)
            .build();
    static final Effect WARD =
            Effect.infinite("ward").immuneTo(EffectQuery.tagged(A)).build();
    static final Effect PURGE = Effect.instant("purge")
            .removes(EffectQuery.tagged(A))
            .removes(EffectQuery.granting(AC))
            .build();
    static final Effect PARADOX =
            Effect.infinite("paradox").grants(B).activeWhile(TagQuery.none(B)).build();

    private static Effect stacked(String name, Stacking stacking) {
        return Effect.lasting(name, 10)
                .multiply(VALUE, 1.25f)
                .grants(A)
                .stacks(stacking)
                .build();
    }

    private static EffectBuilder drip(String name) {
        return Effect.infinite(name).every(10).add(VALUE, -1).activeWhile(TagQuery.none(B));
    }

    private void applyThrice(AbilitySystem source, Effect effect) {
        for (int i = 0; i < 3; i++) {
            system.apply(source.spec(effect));
        }
    }

    private static Effect named(String name) {
        return Stream.of(REFRESH, KEEP, EXTEND, RESETS_PERIOD, KEEPS_PERIOD, PHASED, RESTARTED, EXECUTED)
                .filter(effect -> effect.toString().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private long stepUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean() && world.tick() < 100) {
            simulation.step();
        }
        return world.tick();
    }

    @Test
    void case15APeriodAtTheExpiryRuns() {
        AbilitySystem other = spawn();
        system.apply(EAGER);
        other.apply(PATIENT);
        stepTo(45);
        assertThat(List.of(system.get(VALUE), other.get(VALUE))).containsExactly(80f, 85f);
    }

    @Test
    void case16StacksBySourceOrByTarget() {
        for (AbilitySystem source : List.of(spawn(), spawn())) {
            applyThrice(source, BY_SOURCE);
            applyThrice(source, BY_TARGET);
        }
        assertThat(List.of(system.stacks(BY_SOURCE), system.stacks(BY_TARGET))).containsExactly(4, 2);
    }

    @ParameterizedTest
    @CsvSource({"refresh,14", "keep,10", "extend,20"})
    void case17ReapplicationAndTheDuration(String name, int end) {
        system.apply(named(name));
        stepTo(4);
        system.apply(named(name));
        assertThat(stepUntil(() -> system.effects().isEmpty())).isEqualTo(end);
    }

    @Test
    void case18ExpiryDropsOneOrOnlyRestarts() {
        applyThrice(system, DROP_ONE);
        applyThrice(system, RESTART);
        for (int left = 2; left >= 0; left--) {
            simulation.step(10);
            assertThat(List.of(system.stacks(DROP_ONE), system.stacks(RESTART))).containsExactly(left, 3);
        }
    }

    @Test
    void case19EachStackModifiesAndTagsAreGrantedOnce() {
        applyThrice(system, REFRESH);
        assertValue(VALUE, 175);
        assertThat(system.count(A)).isEqualTo(1);
        system.removeStacks(system.apply(REFRESH), 3);
        assertValue(VALUE, 125);
    }

    @Test
    void case20ASuspendedEffectsTimeRuns() {
        system.apply(FICKLE);
        stepTo(3);
        system.addTag(B);
        stepTo(4);
        assertValue(VALUE, 100);
        assertThat(system.has(AC)).isFalse();
        stepTo(6);
        system.removeTag(B);
        stepTo(7);
        assertValue(VALUE, 150);
        stepTo(10);
        assertValue(VALUE, 100);
    }

    @Test
    void case21ImmunityRejectsBySourceAndNotifies() {
        AbilitySystem source = spawn();
        source.addTag(BOLT);
        system.apply(FIREPROOF);
        assertThat(system.apply(source.spec(AttributesTest.HIT)).outcome()).isEqualTo(Outcome.IMMUNE);
        assertValue(VALUE, 100);
        assertThat(heard).containsExactly("immune hit");
    }

    @ParameterizedTest
    @EnumSource(Stacking.Overflow.class)
    void overflowEffectsAlwaysApply(Stacking.Overflow policy) {
        Effect effect = switch (policy) {
            case REFRESH -> SPILLS;
            case DENY -> DENIES;
            case CLEAR -> CLEARS;
        };
        system.apply(effect);
        stepTo(4);
        assertThat(system.apply(effect).isApplied()).isEqualTo(effect == SPILLS);
        assertValue(POWER, 11);
        assertThat(stepUntil(() -> system.effects().isEmpty()))
                .isEqualTo(effect == SPILLS ? 14 : effect == DENIES ? 10 : 4);
    }

    @ParameterizedTest
    @CsvSource({"resetsPeriod,14", "keepsPeriod,10"})
    void reapplicationAndThePeriod(String name, int first) {
        system.apply(named(name));
        stepTo(4);
        system.apply(named(name));
        assertThat(stepUntil(() -> system.get(VALUE) == 98)).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource({"phased,30", "restarted,33", "executed,23"})
    void resumptionAndThePeriod(String name, int first) {
        system.apply(named(name));
        system.addTag(B);
        stepTo(23);
        system.removeTag(B);
        assertThat(stepUntil(() -> system.get(VALUE) == 99)).isEqualTo(first);
    }

    @Test
    void requirementsRejectAndRemoveAndImmunityComesFirst() {
        system.apply(CURSE);
        system.addTag(B);
        assertValue(VALUE, 100);
        assertThat(system.apply(CURSE).outcome()).isEqualTo(Outcome.REQUIREMENTS_UNMET);
        system.removeTag(B);
        system.addTag(AC);
        assertThat(system.apply(CURSE).outcome()).isEqualTo(Outcome.REQUIREMENTS_UNMET);
        system.apply(WARD);
        assertThat(system.apply(CURSE).outcome()).isEqualTo(Outcome.IMMUNE);
    }

    @Test
    void anEffectRemovesOthersByAssetOrGrantedTags() {
        List.of(CURSE, FICKLE, PATIENT, PURGE).forEach(system::apply);
        assertThat(system.effects()).map(ActiveEffect::effect).containsExactly(PATIENT);
    }

    @Test
    void mistakesAreExplained() {
        assertThatThrownBy(() -> Effect.instant("x").grants(A)).hasMessageContaining("is instant");
        assertThatThrownBy(() -> Effect.instant("x").cue(A)).hasMessageContaining("under GameplayCue");
        assertThatThrownBy(() -> system.apply(Effect.instant("x").build())).hasMessageContaining("static final");
        assertThatThrownBy(() -> system.apply(PARADOX)).hasMessageContaining("without end");
    }

    @Test
    void aRewoundActorsEffectHasAsLongLeftAsItHad() {
        Simulation free = Simulation.start(Yard.class, 1);
        AbilitySystem rewound = free.world().spawn(Yard.Dummy.class).abilities;
        rewound.apply(AttributesTest.BUFF);
        free.step(8);
        rewound.actor().rewind(3);
        free.step();
        assertThat(rewound.effects().get(0).secondsLeft(free.world())).isEqualTo(5);
        free.step(4);
        assertThat(rewound.effects()).hasSize(1);
        free.step();
        assertThat(rewound.effects()).isEmpty();
    }
}
