package dev.madang.benchmarks.abilities;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.AttributeSet;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;

/** Creatures with ability systems, and nothing else. */
public final class Arena extends GameRules<Player> {
    static final Attribute HEALTH = Attribute.of("arena.health", 1_000_000).atLeast(0);
    static final Attribute SPEED = Attribute.of("arena.speed", 5);
    static final Attribute ARMOUR = Attribute.of("arena.armour", 10);
    static final AttributeSet STATS = AttributeSet.of("arena.stats", HEALTH, SPEED, ARMOUR);

    static final class Creature extends Actor {
        final AbilitySystem abilities = add(new AbilitySystem(STATS));
    }
}
