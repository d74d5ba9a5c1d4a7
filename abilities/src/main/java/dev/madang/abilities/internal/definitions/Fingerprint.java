package dev.madang.abilities.internal.definitions;

import dev.madang.internal.math.Hashing;
import dev.madang.state.Definition;
import java.util.ArrayList;
import java.util.List;

/**
 * Works out a definition's fingerprint and its members from all the values that go into it. Code cannot be added, since it
 * has no hash that is the same on every peer.
 */
public final class Fingerprint {
    /** A value that is made of others. */
    public interface Composite {
        List<?> inputs();
    }

    private final List<Definition> members = new ArrayList<>();
    private int hash;

    public Fingerprint add(Object... inputs) {
        for (Object input : inputs) {
            addOne(input);
        }
        return this;
    }

    public int hash() {
        return hash;
    }

    public List<Definition> members() {
        return List.copyOf(members);
    }

    private void addOne(Object input) {
        if (input instanceof Definition definition) {
            members.add(definition);
            mix(definition.name().hashCode());
        } else if (input instanceof Composite composite) {
            addOne(composite.inputs());

        } else if (input instanceof List<?> list) {
            mix(list.size());
            list.forEach(this::addOne);
        } else if (input instanceof Enum<?> constant) {
            mix(constant.name().hashCode());
        } else if (input instanceof String || input instanceof Number || input instanceof Boolean) {
            mix(input.hashCode());
        } else {
            throw new IllegalArgumentException(input + " has no hash that is the same on every peer");
        }
    }

    private void mix(int value) {
        hash = (int) Hashing.mix(((long) hash << 32) + value + 1);
    }
}
