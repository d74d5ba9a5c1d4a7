package dev.madang.desktop;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Something that the player can do, and the keys that do it. {@link Actions} makes them. Main thread only. */
public final class Action {
    final List<Key> defaults;
    private final String name;
    private List<Key> keys;

    Action(String name, List<Key> defaults) {
        this.name = name;
        this.defaults = defaults.stream().distinct().toList();
        keys = this.defaults;
    }

    public String name() {
        return name;
    }

    public List<Key> keys() {
        return keys;
    }

    /** Replaces all its keys. */
    public void bind(List<Key> keys) {
        this.keys = keys.stream().distinct().toList();
    }

    void rebind(Key key, Predicate<Key> replaced) {
        bind(Stream.concat(keys.stream().filter(replaced.negate()), Stream.of(key))
                .sorted()
                .toList());
    }

    @Override
    public String toString() {
        return name;
    }
}
