package dev.madang.abilities;

import dev.madang.internal.math.Hashing;
import dev.madang.state.Definition;
import java.util.ArrayList;
import java.util.List;

/** Notes all that goes into a definition, from which come its fingerprint and its members. Code cannot be noted. */
final class Recipe {
    /** A value that is made of others. */
    interface Part {
        List<?> ingredients();
    }

    private final List<Definition> members = new ArrayList<>();
    private int fingerprint;

    Recipe note(Object... ingredients) {
        for (Object ingredient : ingredients) {
            add(ingredient);
        }
        return this;
    }

    int fingerprint() {
        return fingerprint;
    }

    List<Definition> members() {
        return List.copyOf(members);
    }

    private void add(Object ingredient) {
        if (ingredient instanceof Definition definition) {
            members.add(definition);
            mix(definition.name().hashCode());
        } else if (ingredient instanceof Part part) {
            add(part.ingredients());
        } else if (ingredient instanceof Magnitude magnitude) {
            add(magnitude.ingredients);
        } else if (ingredient instanceof List<?> list) {
            mix(list.size());
            list.forEach(this::add);
        } else if (ingredient instanceof Enum<?> constant) {
            mix(constant.name().hashCode());
        } else if (ingredient instanceof String || ingredient instanceof Number || ingredient instanceof Boolean) {
            mix(ingredient.hashCode());
        } else {
            throw new IllegalArgumentException(ingredient + " has no hash that is the same on every peer");
        }
    }

    private void mix(int hash) {
        fingerprint = (int) Hashing.mix(((long) fingerprint << 32) + hash + 1);
    }
}
