package dev.madang.examples.tanks;

import dev.madang.abilities.Attribute;
import dev.madang.abilities.AttributeSet;
import dev.madang.abilities.Effect;
import dev.madang.abilities.EffectQuery;
import dev.madang.abilities.Stacking;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagQuery;

/** A tank's attributes, and the effects on them. */
final class Stats {
    static final Attribute HEALTH =
            Attribute.of("tank.health", Tank.FULL_HEALTH).atLeast(0);
    static final Attribute MAX_SHIELD = Attribute.of("tank.maxShield", 0);
    static final Attribute SHIELD = Attribute.of("tank.shield", 0).atLeast(0).atMost(MAX_SHIELD);
    static final Attribute DAMAGE = Attribute.meta("tank.damage", SHIELD, HEALTH);
    static final Attribute SPEED = Attribute.of("tank.speed", Tank.SPEED);
    static final AttributeSet ALL = AttributeSet.of("tank.stats", HEALTH, SHIELD, DAMAGE, SPEED);

    static final Tag DASHING = Tag.of("State.Dashing");
    static final Tag BURNING = Tag.of("State.Burning");
    static final Tag STUNNED = Tag.of("State.Stunned");
    static final Tag TRAIL = Tag.of("GameplayCue.Trail");
    static final Tag FLAMES = Tag.of("GameplayCue.Flames");
    static final Tag BUBBLE = Tag.of("GameplayCue.Bubble");
    static final Tag STARS = Tag.of("GameplayCue.Stars");

    static final float FULL_SHIELD = 50;

    static final Effect HIT =
            Effect.instant("tank.hit").add(DAMAGE, Shell.DAMAGE).build();

    static final Effect BOOST =
            Effect.infinite("tank.boost").multiply(SPEED, 3).cue(TRAIL).build();

    static final Effect BURN = Effect.lasting("tank.burn", 3)
            .every(0.5f)
            .add(DAMAGE, 4)
            .grants(BURNING)
            .stacks(Stacking.byTarget(2))
            .cue(FLAMES)
            .build();

    static final Effect STUN = Effect.lasting("tank.stun", 1.5f)
            .grants(STUNNED)
            .cancelsAbilities()
            .multiply(SPEED, 0)
            .cue(STARS)
            .build();

    /** When it ends, the falling maximum takes what is left of the shield. */
    static final Effect SHIELDED = Effect.lasting("tank.shielded", 2.5f)
            .add(MAX_SHIELD, FULL_SHIELD)
            .removes(EffectQuery.granting(BURNING))
            .immuneTo(EffectQuery.granting(TagQuery.any(BURNING, STUNNED)))
            .cue(BUBBLE)
            .build();

    static final Effect CHARGE =
            Effect.instant("tank.charge").add(SHIELD, FULL_SHIELD).build();

    private Stats() {}
}
