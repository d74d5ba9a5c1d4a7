package dev.madang.abilities;

/** One change that an effect makes to one attribute. */
record Modifier(Attribute attribute, Operation operation, Magnitude magnitude) {}
