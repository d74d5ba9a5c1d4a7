package dev.madang.engine;

import dev.madang.state.Definition;
import dev.madang.state.Name;
import dev.madang.state.codec.Definitions;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A game's classes and definitions, by the hashes that records hold. No other class is ever instantiated. */
public final class Catalog implements Definitions {
    private final Int2ObjectLinkedOpenHashMap<Definition> definitions = new Int2ObjectLinkedOpenHashMap<>();
    private final ClassLoader loader;
    private final Int2ObjectOpenHashMap<StateClass> byHash = new Int2ObjectOpenHashMap<>();
    private @Nullable Set<String> names;

    public Catalog(ClassLoader loader) {
        this.loader = loader;
        for (Definition definition : GeneratedCode.definitions(loader)) {
            Definition known = definitions.putIfAbsent(definition.name().hashCode(), definition);
            if (known != null && known != definition) {
                throw new UserError("Two definitions are named \"" + definition + "\"; rename one");
            }
        }
    }

    @Override
    public @Nullable Definition definition(int nameHash) {
        return definitions.get(nameHash);
    }

    /** Returns the definition of a kind with a name, and lists the known ones if there is none. */
    public <D extends Definition> D definition(Class<D> kind, String name) {
        Definition found = definitions.get(Name.hashOf(name));
        if (found == null || !kind.isInstance(found) || !found.toString().equals(name)) {
            throw new IllegalArgumentException(
                    "There is no " + kind.getSimpleName() + " named \"" + name + "\"; there are "
                            + definitions().stream().filter(kind::isInstance).toList());
        }
        return kind.cast(found);
    }

    public List<Definition> definitions() {
        return List.copyOf(definitions.values());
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
            if (Name.hashOf(name) == hash) {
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
            names = GeneratedCode.classNames(loader, GeneratedCode.STATE_CLASSES);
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
