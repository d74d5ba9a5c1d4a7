package dev.madang.abilities;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A magnitude that reads an attribute. It follows the attribute for as long as the effect lasts. Immutable. */
public final class Capture extends Magnitude {
    enum Reading {
        CURRENT,
        BASE,
        BONUS
    }

    final Attribute attribute;
    final boolean ofSource;
    final Reading reading;
    final boolean snapshot;

    Capture(Attribute attribute, boolean ofSource, Reading reading, boolean snapshot) {
        super(List.of(attribute, ofSource, reading, snapshot), List.of(), context -> 0);
        this.attribute = attribute;
        this.ofSource = ofSource;
        this.reading = reading;
        this.snapshot = snapshot;
    }

    /** Reads the base value instead. */
    public Capture base() {
        return new Capture(attribute, ofSource, Reading.BASE, snapshot);
    }

    /** Reads the current value less the base value instead. */
    public Capture bonus() {
        return new Capture(attribute, ofSource, Reading.BONUS, snapshot);
    }

    /** Reads once: the source when the spec is made, or the target when it is applied. */
    public Capture snapshot() {
        return new Capture(attribute, ofSource, reading, true);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || (other instanceof Capture capture && capture.ingredients.equals(ingredients));
    }

    @Override
    public int hashCode() {
        return attribute.name().hashCode();
    }

    @Override
    List<Capture> captures() {
        return List.of(this);
    }

    @Override
    float in(EffectContext context) {
        return context.captured(this);
    }

    float readFrom(AbilitySystem system) {
        AttributeValue value = Attributes.find(system, attribute);
        if (value == null) {
            return 0;
        }
        return switch (reading) {
            case CURRENT -> value.current();
            case BASE -> value.base();
            case BONUS -> value.current() - value.base();
        };
    }
}
