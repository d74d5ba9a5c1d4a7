package dev.madang.abilities;

import static dev.madang.abilities.Operation.ADD;
import static dev.madang.abilities.Operation.ADD_FINAL;
import static dev.madang.abilities.Operation.COMPOUND;
import static dev.madang.abilities.Operation.DIVIDE;
import static dev.madang.abilities.Operation.MULTIPLY;
import static dev.madang.abilities.Operation.OVERRIDE;
import static dev.madang.abilities.Yard.A;
import static dev.madang.abilities.Yard.DAMAGE;
import static dev.madang.abilities.Yard.HEALTH;
import static dev.madang.abilities.Yard.MANA;
import static dev.madang.abilities.Yard.MAX_HEALTH;
import static dev.madang.abilities.Yard.POWER;
import static dev.madang.abilities.Yard.SHIELD;
import static dev.madang.abilities.Yard.SPEED;
import static dev.madang.abilities.Yard.VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.world.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttributesTest extends InYard {
    static final Effect MIXED = Effect.infinite("mixed")
            .add(VALUE, 20)
            .multiply(VALUE, 1.5f)
            .modify(VALUE, DIVIDE, Magnitude.of(2))
            .build();
    static final Effect PLUS_HALF =
            Effect.infinite("plusHalf").multiply(VALUE, 1.5f).build();
    static final Effect COMPOUND_HALF = one("compoundHalf", COMPOUND, 1.5f);
    static final Effect HALVE = one("halve", MULTIPLY, 0.5f);
    static final Effect DIVIDE_BY_0 = one("divideBy0", DIVIDE, 0);
    static final Effect FINAL_5 = one("final5", ADD_FINAL, 5);
    static final Effect TEN = one("ten", OVERRIDE, 10);
    static final Effect TWENTY = one("twenty", OVERRIDE, 20);
    static final Effect BUFF = Effect.lasting("buff", 10).add(VALUE, 50).build();
    static final Effect HIT = Effect.instant("hit").add(VALUE, -30).build();
    static final Effect HEAL_THEN_HURT =
            Effect.instant("healThenHurt").add(HEALTH, 50).add(HEALTH, -20).build();
    static final Effect BLOW = Effect.instant("blow").add(DAMAGE, 50).build();
    static final Effect FRAIL = Effect.lasting("frail", 5).add(MAX_HEALTH, -40).build();
    static final Effect OVERHEAL = Effect.infinite("overheal").add(HEALTH, 50).build();
    static final Effect COPY_HEALTH = Effect.instant("copyHealth")
            .modify(VALUE, OVERRIDE, Magnitude.target(HEALTH))
            .build();
    static final Effect PACE = Effect.infinite("pace")
            .modify(SPEED, MULTIPLY, Magnitude.setByCaller(A))
            .build();
    static final Effect SNAPSHOT = scaled("snapshot", Magnitude.source(POWER).snapshot());
    static final Effect LIVE = scaled("live", Magnitude.source(POWER));
    static final Effect TARGET_SNAPSHOT =
            scaled("targetSnapshot", Magnitude.target(POWER).snapshot());
    static final Effect BACK =
            Effect.infinite("back").modify(POWER, ADD, Magnitude.source(VALUE)).build();
    static final Effect OF_BASE = Effect.infinite("ofBase")
            .modify(VALUE, ADD, Magnitude.target(VALUE).base())
            .build();
    static final Effect OF_BONUS = Effect.infinite("ofBonus")
            .modify(POWER, ADD, Magnitude.target(VALUE).bonus())
            .build();
    static final Effect LEVELLED = Effect.instant("levelled")
            .modify(VALUE, OVERRIDE, Magnitude.of(Curve.from(1, 10).to(5, 30)).times(2))
            .build();
    static final Capture MIGHT = Magnitude.source(POWER);
    static final Effect SQUARED = Effect.infinite("squared")
            .modify(VALUE, OVERRIDE, Magnitude.custom(c -> c.get(MIGHT) * c.get(MIGHT), MIGHT))
            .build();
    static final Effect LEECH = Effect.instant("leech")
            .execute(
                    c -> {
                        c.add(DAMAGE, c.get(MIGHT));
                        c.add(MANA, -c.get(MIGHT) * 2);
                    },
                    MIGHT)
            .build();

    private static Effect one(String name, Operation operation, float magnitude) {
        return Effect.infinite(name)
                .modify(VALUE, operation, Magnitude.of(magnitude))
                .build();
    }

    private static Effect scaled(String name, Capture value) {
        return Effect.infinite(name)
                .modify(VALUE, OVERRIDE, value.plus(1).times(2).plus(3))
                .build();
    }

    private void apply(Effect... effects) {
        List.of(effects).forEach(system::apply);
    }

    @Test
    void case7TheFormula() {
        apply(MIXED);
        assertValue(VALUE, 90);
        apply(FINAL_5, COMPOUND_HALF);
        assertValue(VALUE, 140);
    }

    @Test
    void case8PercentagesAddAndCompoundMultiplies() {
        apply(PLUS_HALF, PLUS_HALF);
        assertValue(VALUE, 200);
        system.remove(EffectQuery.modifying(VALUE));
        apply(COMPOUND_HALF, COMPOUND_HALF, DIVIDE_BY_0);
        assertValue(VALUE, 225);
    }

    @Test
    void case9SummedSlowsStopAtZero() {
        apply(HALVE, HALVE);
        assertValue(VALUE, 0);
        apply(HALVE);
        assertValue(VALUE, 0);
    }

    @Test
    void case10TheNewestOverrideWins() {
        apply(BUFF, TEN);
        EffectHandle newest = system.apply(TWENTY);
        assertValue(VALUE, 20);
        system.remove(newest);
        assertValue(VALUE, 10);
    }

    @Test
    void case11AnInstantChangesTheBase() {
        apply(BUFF, HIT);
        stepTo(9);
        assertValue(VALUE, 120);
        stepTo(10);
        assertValue(VALUE, 70);
        assertThat(heard).containsExactly("value 100.0 150.0 -", "value 150.0 120.0 hit", "value 120.0 70.0 -");
    }

    @Test
    void case12TheBaseIsClampedOnEachWrite() {
        system.setBase(HEALTH, 90);
        apply(HEAL_THEN_HURT);
        assertValue(HEALTH, 80);
    }

    @Test
    void case13DamageGoesToTheShieldFirst() {
        system.setBase(SHIELD, 30);
        apply(BLOW);
        assertThat(List.of(system.get(SHIELD), system.get(HEALTH), system.get(DAMAGE)))
                .containsExactly(0f, 80f, 0f);
    }

    @Test
    void case14ASnapshotStaysAndALiveCaptureFollows() {
        AbilitySystem source = spawn();
        AbilitySystem follower = spawn();
        EffectSpec early = source.spec(SNAPSHOT);
        follower.apply(source.spec(LIVE));
        source.apply(LIVE);
        source.setBase(POWER, 20);
        system.apply(early);
        assertValue(VALUE, 25);
        assertThat(List.of(follower.get(VALUE), source.get(VALUE))).containsOnly(45f);
        source.actor().despawn();
        follower.apply(HIT);
        simulation.step();
        assertThat(follower.get(VALUE)).isEqualTo(45);
    }

    @Test
    void aTargetIsSnapshotAtApplication() {
        EffectSpec spec = system.spec(TARGET_SNAPSHOT);
        system.setBase(POWER, 20);
        system.apply(spec);
        system.setBase(POWER, 30);
        assertValue(VALUE, 45);
    }

    @Test
    void aCycleFailsAndChangesNothingEvenAcrossActors() {
        AbilitySystem other = spawn();
        system.apply(other.spec(LIVE));
        assertThatThrownBy(() -> other.apply(system.spec(BACK))).hasMessageContaining("depend on itself");
        other.apply(LIVE);
        assertThatThrownBy(() -> other.apply(BACK)).hasMessageContaining("depend on itself");
        assertThat(other.effects()).hasSize(1);
    }

    @Test
    void derivedAttributesReadBaseBonusOrCode() {
        apply(OF_BONUS, OF_BASE, HIT);
        assertValue(VALUE, 140);
        assertValue(POWER, 80);
        AbilitySystem other = spawn();
        other.apply(SQUARED);
        other.setBase(POWER, 3);
        assertThat(other.get(VALUE)).isEqualTo(9);
    }

    @Test
    void aLoweredMaximumCutsTheBaseAndCapturesAreClamped() {
        apply(FRAIL, OVERHEAL, COPY_HEALTH);
        assertValue(VALUE, 60);
        stepTo(5);
        assertThat(system.base(HEALTH)).isEqualTo(60);
        assertValue(HEALTH, 100);
    }

    @Test
    void onlyTheStrongestPenaltyCountsAndTheExplanationSaysSo() {
        system.apply(system.spec(PACE).with(A, 0.75f));
        EffectHandle strongest = system.apply(system.spec(PACE).with(A, 0.5f));
        system.apply(system.spec(PACE).with(A, 1.125f));
        assertThat(system.explain(SPEED)
                        .toString()
                        .replace(Ref.to(system.actor()).toString(), "me"))
                .isEqualTo("""
                speed: base 100.0
                  MULTIPLY 0.75 by pace from me (not counted)
                  MULTIPLY 0.5 by pace from me
                  MULTIPLY 1.125 by pace from me
                  = 62.5""");
        system.remove(strongest);
        simulation.step();
        assertValue(SPEED, 87.5);
    }

    @Test
    void aMissingCallerValueIsReportedAndIsZero() {
        List<String> logged = new ArrayList<>();
        Logger logger = Logger.getLogger("dev.madang");
        logger.setFilter(record -> !logged.add(record.getMessage()));
        try {
            apply(PACE);
        } finally {
            logger.setFilter(null);
        }
        assertValue(SPEED, 0);
        assertThat(logged).singleElement().asString().contains("\"pace\" has no value for #A");
    }

    @ParameterizedTest
    @CsvSource({"0,20", "1,20", "2,30", "5,60", "9,60"})
    void aCurveScalesByLevel(float level, float expected) {
        system.apply(system.spec(LEVELLED).atLevel(level));
        assertValue(VALUE, expected);
    }

    @Test
    void anExecutionChangesSeveralAttributes() {
        system.apply(spawn().spec(LEECH));
        assertValue(HEALTH, 90);
        assertValue(MANA, 80);
        assertThatThrownBy(() -> Effect.infinite("x").execute(c -> {}).build())
                .hasMessageContaining("instant or periodic");
    }
}
