package dev.madang.examples.arena;

import static dev.madang.abilities.Magnitude.source;
import static dev.madang.abilities.Magnitude.target;
import static dev.madang.abilities.Operation.ADD;

import dev.madang.abilities.Attribute;
import dev.madang.abilities.AttributeSet;
import dev.madang.abilities.Effect;
import dev.madang.abilities.EffectQuery;
import dev.madang.abilities.Stacking;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagQuery;

/** A warrior's attributes, and the effects on them. */
final class Stats {
    static final float GOLD_PER_LEVEL = 100;
    static final float RUNNING_SPEED = 7;
    static final float FULL_SHIELD = 60;
    static final float FULL_MANA = 100;

    static final Attribute MAX_HEALTH = Attribute.of("arena.maxHealth", 90);
    static final Attribute HEALTH = Attribute.of("arena.health", 90).atLeast(0).atMost(MAX_HEALTH);
    static final Attribute MANA =
            Attribute.of("arena.mana", FULL_MANA).atLeast(0).atMost(FULL_MANA).ownerOnly();
    static final Attribute MAX_SHIELD = Attribute.of("arena.maxShield", 0);
    static final Attribute SHIELD = Attribute.of("arena.shield", 0).atLeast(0).atMost(MAX_SHIELD);
    static final Attribute DAMAGE = Attribute.meta("arena.damage", SHIELD, HEALTH);
    static final Attribute SPEED = Attribute.of("arena.speed", RUNNING_SPEED).ownerOnly();
    static final Attribute LEVEL = Attribute.of("arena.level", 1).atMost(10);
    static final Attribute GOLD = Attribute.of("arena.gold", 0);
    static final AttributeSet ALL = AttributeSet.of("arena.stats", HEALTH, MANA, SHIELD, DAMAGE, SPEED, LEVEL, GOLD);

    static final Tag DOWN = Tag.of("Hero.Disabled.Down");
    static final Tag STUNNED = Tag.of("Hero.Disabled.Stunned");
    static final Tag DISABLED = Tag.of("Hero.Disabled");
    static final Tag DASHING = Tag.of("Hero.Dashing");
    static final Tag BURNING = Tag.of("Hero.Burning");
    static final Tag IN_COMBAT = Tag.of("Hero.InCombat");
    static final Tag MANNING = Tag.of("Hero.Manning");
    static final Tag FLAMES = Tag.of("GameplayCue.Hero.Flames");
    static final Tag BUBBLE = Tag.of("GameplayCue.Hero.Bubble");
    static final Tag STARS = Tag.of("GameplayCue.Hero.Stars");

    static final Effect VIGOUR = Effect.infinite("arena.vigour")
            .modify(MAX_HEALTH, ADD, target(LEVEL).times(10))
            .build();

    static final Effect HEALING = Effect.infinite("arena.healing")
            .every(0.5f)
            .add(HEALTH, 3)
            .activeWhile(TagQuery.none(IN_COMBAT, BURNING, DOWN))
            .build();

    static final Effect MEDITATION =
            Effect.infinite("arena.meditation").every(0.5f).add(MANA, 3).build();

    static final Effect BULLET = Effect.instant("arena.bullet")
            .modify(DAMAGE, ADD, source(LEVEL).plus(13))
            .build();

    static final Effect BLAST = Effect.instant("arena.blast")
            .modify(DAMAGE, ADD, source(LEVEL).times(2).plus(18))
            .build();

    static final Effect BURN = Effect.lasting("arena.burn", 3)
            .every(0.5f)
            .add(DAMAGE, 3)
            .grants(BURNING)
            .stacks(Stacking.byTarget(2))
            .removedWhen(DOWN)
            .cue(FLAMES)
            .build();

    static final Effect STUN = Effect.lasting("arena.stun", 1.6f)
            .grants(STUNNED)
            .cancelsAbilities()
            .removedWhen(DOWN)
            .cue(STARS)
            .build();

    /** When it ends, the falling maximum takes what is left of the shield. */
    static final Effect SHIELDED = Effect.lasting("arena.shielded", 3.5f)
            .add(MAX_SHIELD, FULL_SHIELD)
            .removes(EffectQuery.granting(BURNING))
            .immuneTo(EffectQuery.granting(TagQuery.any(BURNING, STUNNED)))
            .removedWhen(DOWN)
            .cue(BUBBLE)
            .build();

    static final Effect SPAWN_GUARD = Effect.lasting("arena.spawnGuard", 1.5f)
            .immuneTo(EffectQuery.modifying(DAMAGE))
            .cue(BUBBLE)
            .build();

    static final Effect CHARGE =
            Effect.instant("arena.charge").add(SHIELD, FULL_SHIELD).build();
    static final Effect BOOST =
            Effect.infinite("arena.boost").multiply(SPEED, 3).build();
    static final Effect FALL =
            Effect.infinite("arena.fall").grants(DOWN).cancelsAbilities().build();
    static final Effect BOUNTY = Effect.instant("arena.bounty").add(GOLD, 50).build();

    static final Effect WOUNDED = Effect.lasting("arena.wounded", 4)
            .grants(IN_COMBAT)
            .stacks(Stacking.byTarget(1))
            .build();

    static final Effect PERSIMMON =
            Effect.instant("arena.persimmon").add(HEALTH, 50).build();
    static final Effect ELIXIR = Effect.instant("arena.elixir").add(MANA, 60).build();
    static final Effect COIN = Effect.instant("arena.coin").add(GOLD, 25).build();

    private Stats() {}
}
