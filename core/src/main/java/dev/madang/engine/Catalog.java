package dev.madang.engine;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A game's actor and component classes, by the hash that records hold. No other class is ever instantiated. */
public final class Catalog {
    private final ClassLoader loader;
    private final Int2ObjectOpenHashMap<StateClass> byHash = new Int2ObjectOpenHashMap<>();
    private @Nullable Set<String> names;

    public Catalog(ClassLoader loader) {
        this.loader = loader;
    }

    /** Returns a class's schema, and makes the class known by its hash. */
    public StateClass add(Class<?> type) {
        StateClass added = StateClass.of(type);
        StateClass known = byHash.putIfAbsent(added.hash(), added);
        if (known != null && known != added) {
            throw new UserError("The names " + known + " and " + added + " have the same hash; rename one class");
        }
        return added;
    }

    public StateClass byHash(int hash) {
        StateClass known = byHash.get(hash);
        if (known != null) {
            return known;
        }
        for (String name : names()) {
            if (StateClass.hashOf(name) == hash) {
                return load(name);
            }
        }
        throw new IllegalArgumentException("No actor or component class has the hash " + Integer.toHexString(hash));
    }

    public @Nullable StateClass byName(String name) {
        return names().contains(name) ? load(name) : null;
    }

    /** Returns every class of the game, sorted by name. */
    public List<StateClass> all() {
        List<StateClass> all = new ArrayList<>();
        names().forEach(name -> all.add(load(name)));
        return all;
    }

    private Set<String> names() {
        if (names == null) {
            names = GeneratedCode.classNames(loader);
            // A build may ship some classes only, as when a server leaves out those that draw.
            names.removeIf(name -> loader.getResource(name.replace('.', '/') + ".class") == null);
        }
        return names;
    }

    private StateClass load(String name) {
        try {
            return add(Class.forName(name, false, loader));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("Cannot load " + name, e);
        }
    }
}
