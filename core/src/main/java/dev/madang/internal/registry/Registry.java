package dev.madang.internal.registry;

import static java.util.Objects.requireNonNull;

import dev.madang.internal.platform.Platform;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The classes that make up one game, out of all that the annotation processor has listed on the class path. A game is the
 * package of its rules, the packages that use that one, and all that these use. A package that declares a prefab is part
 * of it too, since a map may be all that names the prefab, unless it uses another game's rules or is nearer to them by name.
 * Immutable.
 */
public final class Registry {
    public static final String PATH = "META-INF/madang/registry";

    private static final ClassValue<Registry> BY_MEMBER = new ClassValue<>() {
        @Override
        protected Registry computeValue(Class<?> member) {
            return new Registry(member);
        }
    };

    private final ClassLoader loader;
    private final Map<Role, SortedSet<String>> listed = new EnumMap<>(Role.class);
    private final Map<Role, SortedSet<String>> inGame = new EnumMap<>(Role.class);

    /** Returns the game of a class: its rules, or else its views or its entry point. */
    public static Registry of(Class<?> member) {
        return BY_MEMBER.get(member);
    }

    private Registry(Class<?> member) {
        loader = member.getClassLoader();
        PackageGraph graph = new PackageGraph();
        Platform.CURRENT.linesOfAll(loader, PATH).forEach(line -> read(line, graph));
        Set<String> packages = graph.around(packageOf(member.getName()));
        packages.addAll(graph.withAllThatTheyUse(prefabPackagesOf(packageOf(member.getName()), packages, graph)));
        for (Role role : Role.values()) {
            SortedSet<String> names = new TreeSet<>(listed(role));
            // A build may ship some classes only, as when a server leaves out those that draw.
            names.removeIf(name -> !packages.contains(packageOf(name)) || !Platform.CURRENT.hasClass(loader, name));
            inGame.put(role, names);
        }
    }

    /** Returns the binary names of the game's classes that have a role, sorted. */
    public Set<String> classNames(Role role) {
        return Collections.unmodifiableSet(requireNonNull(inGame.get(role)));
    }

    /** Returns one of the game's classes, and runs its static initializers if asked. */
    public Class<?> load(String name, boolean initialize) {
        try {
            return Platform.CURRENT.load(loader, name, initialize);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("Cannot load " + name, e);
        }
    }

    /** Tells whether an actor or component class is on the class path, but in a package that this game does not use. */
    boolean excludes(Class<?> type) {
        return listed(Role.STATE).contains(type.getName())
                && !classNames(Role.STATE).contains(type.getName());
    }

    private void read(String line, PackageGraph graph) {
        // A tool that appends the copies of the file may leave a blank line between them.
        if (line.isEmpty()) {
            return;
        }
        List<String> words = Arrays.asList(line.split(" "));
        String name = words.get(0);
        graph.add(packageOf(name), words.subList(2, words.size()));
        for (Role role : Role.values()) {
            if (words.get(1).contains(role.name())) {
                listed(role).add(name);
            }
        }
    }

    private Set<String> prefabPackagesOf(String home, Set<String> own, PackageGraph graph) {
        Set<String> otherGames = packagesOf(Role.RULES);
        otherGames.removeAll(own);
        Set<String> found = packagesOf(Role.PREFABS);
        found.removeIf(name -> otherGames.stream().anyMatch(other -> sharedNames(name, other) > sharedNames(name, home))
                || !Collections.disjoint(graph.withAllThatTheyUse(new TreeSet<>(List.of(name))), otherGames));
        return found;
    }

    /** Counts the names with which two packages begin alike, such as 2 for {@code a.b.c} and {@code a.b.d}. */
    private static int sharedNames(String first, String second) {
        String[] a = first.split("\\.", -1);
        String[] b = second.split("\\.", -1);
        int shared = 0;
        while (shared < a.length && shared < b.length && a[shared].equals(b[shared])) {
            shared++;
        }
        return shared;
    }

    private Set<String> packagesOf(Role role) {
        return listed(role).stream().map(Registry::packageOf).collect(Collectors.toCollection(TreeSet::new));
    }

    private SortedSet<String> listed(Role role) {
        return listed.computeIfAbsent(role, unused -> new TreeSet<>());
    }

    private static String packageOf(String className) {
        return className.substring(0, Math.max(0, className.lastIndexOf('.')));
    }
}
