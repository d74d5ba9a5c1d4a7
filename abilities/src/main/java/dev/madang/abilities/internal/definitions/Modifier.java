package dev.madang.abilities.internal.definitions;

import dev.madang.abilities.Attribute;
import dev.madang.abilities.Operation;

/** One change that an effect makes to one attribute. */
public record Modifier(Attribute attribute, Operation operation, MagnitudeData magnitude) {}
