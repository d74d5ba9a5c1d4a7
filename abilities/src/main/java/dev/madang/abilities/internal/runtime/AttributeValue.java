package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.Attribute;

/** The state of one attribute. */
public record AttributeValue(Attribute attribute, float base, float current) {}
