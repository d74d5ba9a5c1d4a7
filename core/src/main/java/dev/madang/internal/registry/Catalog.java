package dev.madang.internal.registry;

import dev.madang.UserError;
import dev.madang.internal.codec.Definitions;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.rope.RopeOwner;
import dev.madang.internal.rope.RopeStore;
import dev.madang.state.ClientLocal;
import dev.madang.state.Definition;
import dev.madang.state.Name;
import dev.madang.state.Renamed;
import dev.madang.state.ServerOnly;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A game's classes and definitions, by the hashes that records hold. No other class is ever instantiated. */
public final class Catalog implements Definitions, RopeOwner {
    private final Int2ObjectLinkedOpenHashMap<Definition> definitions;
    private final Map<String, Definition> renamedDefinitions;
    private final RopeStore ropes = new RopeStore();
    private final Registry registry;

    /** The field that holds each definition, for a message. */
    private final Map<Name, String> places = new LinkedHashMap<>();

    private final Int2ObjectOpenHashMap<StateClass> byHash = new Int2ObjectOpenHashMap<>();

    private @Nullable Map<String, String> renamedClasses;

    /** Builds the definitions of a game. The class is its rules, or another that {@link Registry#of} takes. */
    public Catalog(Class<?> member) {
        registry = Registry.of(member);
        definitions = new Int2ObjectLinkedOpenHashMap<>();
        renamedDefinitions = new LinkedHashMap<>();
        registry.classNames(Role.DEFINITIONS).forEach(this::defineFieldsOf);
        List<Definition> all = definitions();
        reloadables().forEach(each -> each.link(all));
    }

    private Catalog(Catalog original) {
        registry = original.registry;
        definitions = original.definitions;
        renamedDefinitions = original.renamedDefinitions;
        byHash.putAll(original.byHash);
    }

    /** Returns the same game's catalog for a world that runs beside this one's. Only flat records pass between the two. */
    public Catalog forAnotherWorld() {
        return new Catalog(this);
    }

    @Override
    public RopeStore ropes() {
        return ropes;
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
                            + definitions().stream().filter(kind::isInstance).toList()
                            + ". Keep it in a static final field of its own, in a package that the game imports");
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

    /** Returns the definitions whose values may change during play. */
    public List<Reloadable> reloadables() {
        return definitions.values().stream()
                .filter(Reloadable.class::isInstance)
                .map(Reloadable.class::cast)
                .toList();
    }

    /** Returns a class's schema, and makes the class known by its hash. */
    public StateClass add(Class<?> type) {
        StateClass added = StateClass.of(type);
        StateClass known = byHash.putIfAbsent(added.hash(), added);
        if (known == null && registry.excludes(type)) {
            byHash.remove(added.hash());
            throw new UserError(added + " is not part of this game, since none of the game's code names its package;"
                    + " import it somewhere, or declare a Prefab in its package");
        }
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

    /**
     * Returns the game's classes that a server may send, sorted by name. The others are not looked into, since one that is
     * client-local may name classes which a dedicated server lacks.
     */
    public List<StateClass> replicatedClasses() {
        return names().stream()
                .<Class<?>>map(name -> registry.load(name, false))
                .filter(type ->
                        !type.isAnnotationPresent(ServerOnly.class) && !type.isAnnotationPresent(ClientLocal.class))
                .map(this::add)
                .toList();
    }

    /** Throws if a class is missing from the registry, as the classes of all but one jar are after a careless merge. */
    public void requireListed(Class<?> type) {
        if (!names().contains(type.getName())) {
            throw new UserError(
                    type.getName() + " is not listed in " + Registry.PATH + "; rebuild the project, and if it is packed"
                            + " into one jar, append the copies of that file to each other");
        }
    }

    /** Goes in the order of the fields' names, since that of reflection is not fixed. */
    private void defineFieldsOf(String className) {
        try {
            Field[] fields = registry.load(className, false).getDeclaredFields();
            Arrays.sort(fields, Comparator.comparing(Field::getName));
            for (Field field : fields) {
                if (Modifier.isStatic(field.getModifiers()) && Definition.class.isAssignableFrom(field.getType())) {
                    Definition definition = (Definition) Objects.requireNonNull(valueOf(field), field + " is null");
                    String place = className + "." + field.getName();
                    String earlier = places.putIfAbsent(definition.name(), place);
                    if (earlier != null
                            && !definition.equals(
                                    definitions.get(definition.name().hashCode()))) {
                        throw new UserError("Two definitions are named \"" + definition + "\", " + earlier + " and "
                                + place + "; rename one");
                    }
                    define(definition);
                    formerNamesOf(field).forEach(former -> renamedDefinitions.put(former, definition));
                } else if (isConstantList(field) && valueOf(field) instanceof List<?> list) {
                    list.stream().filter(Definition.class::isInstance).forEach(each -> define((Definition) each));
                }
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot read the definitions of " + className, e);
        } catch (LinkageError e) {
            // A dedicated server has no classes that draw, and no need of what is declared beside them.
            if (String.valueOf(e.getMessage()).startsWith("dev/madang/desktop/")) {
                return;
            }
            // A definition may be read from a file, and a mistake in that is not a crash.
            if (e.getCause() instanceof UserError mistake) {
                throw mistake;
            }
            throw e;
        }
    }

    private static @Nullable Object valueOf(Field field) throws IllegalAccessException {
        field.setAccessible(true);
        return field.get(null);
    }

    private static boolean isConstantList(Field field) {
        return Modifier.isStatic(field.getModifiers())
                && Modifier.isFinal(field.getModifiers())
                && field.getType() == List.class;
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
        return registry.classNames(Role.STATE);
    }

    private Map<String, String> renamedClasses() {
        if (renamedClasses == null) {
            renamedClasses = new LinkedHashMap<>();
            for (String name : names()) {
                String dotted = name.replace('$', '.');
                for (String former : formerNamesOf(registry.load(name, false))) {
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
        return add(registry.load(name, false));
    }
}
