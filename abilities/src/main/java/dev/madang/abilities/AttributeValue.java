package dev.madang.abilities;

/** The state of one attribute. */
record AttributeValue(Attribute attribute, float base, float current) {}
