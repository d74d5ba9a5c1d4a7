package dev.madang.desktop;

import java.util.List;

/**
 * Something that the player can do, such as jumping, and the keys that do it. Read an action in place of a {@link Key},
 * so that the player can rebind it and a gamepad works too. {@link Actions} makes them, and {@link Input} reads them.
 * Main thread only.
 */
public final class Action {
    final List<Key> defaults;
    private final String name;
    private List<Key> keys;

    Action(String name, List<Key> defaults) {
        this.name = name;
        this.defaults = defaults.stream().distinct().toList();
        keys = this.defaults;
    }

    /** Returns the name that it was declared with, which a menu and a file of bindings show. */
    public String name() {
        return name;
    }

    /** Returns the keys that do it now, as a list that cannot be changed. It is empty if the action is unbound. */
    public List<Key> keys() {
        return keys;
    }

    /**
     * Replaces all its keys, and drops repeats. An empty list leaves it unbound, and {@link Actions#reset} undoes it.
     */
    public void bind(List<Key> keys) {
        this.keys = keys.stream().distinct().toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
