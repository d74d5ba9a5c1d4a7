package dev.madang.internal.codec;

import dev.madang.state.Definition;
import org.jspecify.annotations.Nullable;

/** Finds a game's definitions by the hash of their names, which is all that words hold of them. */
public interface Definitions {
    @Nullable
    Definition definition(int nameHash);

    default void requireKnown(Definition definition) {
        if (!definition.equals(definition(definition.name().hashCode()))) {
            throw new IllegalArgumentException(
                    "State cannot refer to the " + definition.getClass().getSimpleName() + " \"" + definition
                            + "\", because other peers could not find it; keep it in a static final field, in a package that"
                            + " the game uses");
        }
    }
}
