package dev.madang.abilities;

import static dev.madang.abilities.Yard.A;
import static dev.madang.abilities.Yard.B;
import static dev.madang.abilities.Yard.POWER;
import static dev.madang.abilities.Yard.SPEED;
import static dev.madang.abilities.Yard.VALUE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.world.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Hundreds of effects on one system, whose sums are kept from one change to the next. */
class ManyEffectsTest extends InYard {
    static final Effect TENTH =
            Effect.infinite("many.tenth").add(VALUE, 0.1f).grants(B).build();
    static final Effect THIRD =
            Effect.infinite("many.third").add(VALUE, 1f / 3).activeWhile(A).build();
    static final Effect SLOW = Effect.infinite("many.slow")
            .modify(SPEED, Operation.MULTIPLY, Magnitude.setByCaller(A))
            .build();
    static final Effect DRIP =
            Effect.infinite("many.drip").every(1).add(POWER, 1).build();

    @Test
    void theSumIsThatOfTheEffectsInForceOldestFirst() {
        List<EffectHandle> tenths = new ArrayList<>();
        for (int i = 0; i < 150; i++) {
            tenths.add(system.apply(TENTH));
            system.apply(THIRD);
        }
        assertSum();
        system.addTag(A);
        assertSum();
        Snapshot all = simulation.capture();
        tenths.subList(20, 120).forEach(system::remove);
        assertSum();
        assertThat(system.count(B)).isEqualTo(50);

        simulation.restore(all);
        system.apply(TENTH);

        assertSum();
        assertThat(system.count(B)).isEqualTo(151);
    }

    @Test
    void theNextStrongestPenaltyTakesOver() {
        List<EffectHandle> slows = new ArrayList<>();
        for (int percent = 99; percent >= 1; percent--) {
            slows.add(system.apply(system.spec(SLOW).with(A, percent / 100f)));
            assertValue(SPEED, percent);
        }
        for (int percent = 2; percent <= 100; percent++) {
            system.remove(slows.remove(slows.size() - 1));
            assertValue(SPEED, percent);
        }
    }

    @Test
    void eachPeriodThatIsDueRunsOnce() {
        for (int i = 0; i < 200; i++) {
            system.apply(DRIP);
        }

        simulation.step(3);

        assertValue(POWER, 10 + 3 * 200);
    }

    private void assertSum() {
        float sum = 0;
        for (ActiveEffect active : system.effects()) {
            sum += active.suspended() ? 0 : active.effect().equals(TENTH) ? 0.1f : 1f / 3;
        }
        assertThat(system.get(VALUE)).isEqualTo(100 + sum);
    }
}
