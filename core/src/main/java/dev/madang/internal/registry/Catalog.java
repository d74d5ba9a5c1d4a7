package dev.madang.internal.registry;

import dev.madang.UserError;
import dev.madang.internal.codec.Definitions;
import dev.madang.internal.record.StateClass;
import dev.madang.state.Definition;
import dev.madang.state.Name;
import dev.madang.state.Renamed;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A game's classes and definitions, by the hashes that records hold. No other class is ever instantiated. */
public final class Catalog implements Definitions {
    private final Int2ObjectLinkedOpenHashMap<Definition> definitions = new Int2ObjectLinkedOpenHashMap<>();
    private final Map<String, Definition> renamedDefinitions = new LinkedHashMap<>();
    private final ClassLoader loader;
    private final Int2ObjectOpenHashMap<StateClass> byHash = new Int2ObjectOpenHashMap<>();
    private @Nullable Set<String> names;
    private @Nullable Map<String, String> renamedClasses;

    public Catalog(ClassLoader loader) {
        this.loader = loader;
        GeneratedCode.forEachDefinition(loader, (definition, field) -> {
            define(definition);
            formerNamesOf(field).forEach(former -> renamedDefinitions.put(former, definition));
        });
    }

    @Override
    public @Nullable Definition definition(int nameHash) {
        Definition known = definitions.get(nameHash);
        if (known != null) {
            return known;
        }
        // A definition that is read from a file gains a member when that is reloaded.
        for (Definition holder : definitions()) {
            holder.members().stream()
                    .filter(member -> !definitions.containsKey(member.name().hashCode()))
                    .forEach(this::define);
        }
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

    /** Returns the definition that has a name, or else the one that had it. */
    public @Nullable Definition definitionByStoredName(String name) {
        Definition found = definition(Name.hashOf(name));
        if (found != null && found.name().toString().equals(name)) {
            return found;
        }
        return renamedDefinitions.computeIfAbsent(
                name,
                former -> definitions.values().stream()
                        .map(definition -> definition.successorOf(former))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null));
    }

    /** Returns them in the order that they were found, so those that a reload brings are at the end. */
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

    /** Returns the class that has a name, or else the one that had it. */
    public @Nullable StateClass byStoredName(String name) {
        String current = names().contains(name) ? name : renamedClasses().get(name.replace('$', '.'));
        return current == null ? null : load(current);
    }

    /** Returns every class of the game, sorted by name. */
    public List<StateClass> all() {
        List<StateClass> all = new ArrayList<>();
        names().forEach(name -> all.add(load(name)));
        return all;
    }

    private void define(Definition definition) {
        Definition known = definitions.putIfAbsent(definition.name().hashCode(), definition);
        if (known == null) {
            definition.members().forEach(this::define);
        } else if (!known.equals(definition)) {
            throw new UserError("Two definitions are named \"" + definition + "\"; rename one");
        }
    }

    private Set<String> names() {
        if (names == null) {
            names = GeneratedCode.classNames(loader, GeneratedCode.STATE_CLASSES);
        }
        return names;
    }

    private Map<String, String> renamedClasses() {
        if (renamedClasses == null) {
            renamedClasses = new LinkedHashMap<>();
            for (String name : names()) {
                String dotted = name.replace('$', '.');
                for (String former : formerNamesOf(find(name))) {
                    renamedClasses.put(former.replace('$', '.'), name);
                    renamedClasses.put(dotted.substring(0, dotted.lastIndexOf('.') + 1) + former, name);
                }
            }
        }
        return renamedClasses;
    }

    private static List<String> formerNamesOf(AnnotatedElement element) {
        Renamed renamed = element.getAnnotation(Renamed.class);
        return renamed == null ? List.of() : List.of(renamed.value());
    }

    private StateClass load(String name) {
        return add(find(name));
    }

    private Class<?> find(String name) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("Cannot load " + name, e);
        }
    }
}
