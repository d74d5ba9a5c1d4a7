package dev.madang.abilities;

import org.jspecify.annotations.Nullable;

/**
 * A change in an attribute's current value, for {@link AbilityListener#onAttributeChanged}. The cause's source tells
 * who did the damage.
 *
 * @param cause the effect whose execution made it, or null if it came about another way
 */
public record AttributeChange(
        Attribute attribute,
        float oldValue,
        float newValue,
        @Nullable EffectSpec cause) {}
