package dev.madang.examples.tutorial.tag;

import dev.madang.abilities.*;

final class Moves {
    static final Attribute SPEED = Attribute.of("runner.speed", 4);
    static final AttributeSet STATS = AttributeSet.of("runner.stats", SPEED);

    static final Effect BOOST =
            Effect.infinite("runner.boost").multiply(SPEED, 3).build();

    static final Ability DASH = Ability.named("runner.dash")
            .cooldown(2)
            .whileActive(BOOST)
            .steps(steps -> steps.waitSeconds(0.25f))
            .build();

    private Moves() {}
}
