package dev.madang.abilities;

import static dev.madang.abilities.Yard.MANA;
import static dev.madang.abilities.Yard.POWER;
import static dev.madang.abilities.Yard.SHIELD;
import static dev.madang.abilities.Yard.VALUE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class AddedAttributesTest extends InYard {
    static final Attribute REST = Attribute.meta("rest", SHIELD, VALUE);
    static final Attribute SPLIT = Attribute.meta("split", (context, amount) -> {
        context.add(MANA, -amount / 4);
        context.add(REST, amount * 3 / 4);
    });
    static final Attribute RAGE = Attribute.of("rage", 50).atMost(POWER);
    static final AttributeSet EXTRAS = AttributeSet.of("extras", VALUE, REST, SPLIT, RAGE);
    static final Effect SPLITTING = Effect.instant("splitting").add(SPLIT, 40).build();
    static final Effect ANGER = Effect.infinite("anger").add(RAGE, -3).build();

    @Test
    void addedAttributesKeepOldValuesAndTakeBoundsAndRunningEffects() {
        system.setBase(VALUE, 5);
        system.apply(ANGER);
        system.addAttributes(EXTRAS);
        simulation.step();
        assertValue(VALUE, 5);
        assertValue(RAGE, 10 - 3);
    }

    @Test
    void aCustomDistributionMayFeedAnotherMetaAttribute() {
        system.addAttributes(EXTRAS);
        system.setBase(SHIELD, 20);
        system.apply(SPLITTING);
        assertThat(List.of(MANA, SHIELD, VALUE, SPLIT, REST)).map(system::get).containsExactly(90f, 0f, 90f, 0f, 0f);
    }
}
