package dev.madang.examples.delve;

import dev.madang.abilities.Attribute;
import dev.madang.abilities.AttributeSet;
import java.util.List;

/** A hero's attributes, and the effects that change them. */
final class Stats {
    static final Attribute MAX_HEALTH = Attribute.of("delve.maxHealth", 100);
    static final Attribute HEALTH = Attribute.of("delve.health", 100).atLeast(0).atMost(MAX_HEALTH);

    /** The percentage of a skill's damage that the hero deals. */
    static final Attribute POWER = Attribute.of("delve.power", 100);

    static final Attribute SPEED = Attribute.of("delve.speed", 4.5f);
    static final AttributeSet ALL = AttributeSet.of("delve.stats", HEALTH, POWER, SPEED);

    /** What items and boons can raise. */
    static final List<Attribute> RAISED = List.of(MAX_HEALTH, POWER, SPEED);

    private Stats() {}
}
