package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.Fingerprint;
import dev.madang.state.Definition;
import java.util.List;

/**
 * Attributes that an {@link AbilitySystem} gets together, such as all of a hero's. Those that bound them come along.
 * Keep it in a {@code static final} field. Immutable.
 */
public final class AttributeSet extends Definition {
    private final List<Attribute> attributes;

    private AttributeSet(String name, List<Attribute> attributes) {
        super(name);
        this.attributes = attributes;
    }

    /** Declares a set. The name must be unique in the game. */
    public static AttributeSet of(String name, Attribute... attributes) {
        return new AttributeSet(name, List.of(attributes));
    }

    @Override
    public List<Attribute> members() {
        return attributes;
    }

    @Override
    public int fingerprint() {
        return new Fingerprint().add(attributes).hash();
    }
}
