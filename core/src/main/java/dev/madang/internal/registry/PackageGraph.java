package dev.madang.internal.registry;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Which package names which in its source. */
final class PackageGraph {
    /** What a package uses if its compiler could not tell. */
    private static final String ALL = "*";

    /** These run or draw every kind of actor and add none to a world, so a game does not come to hold what they use. */
    private static final Pattern FRONT_ENDS =
            Pattern.compile("dev\\.madang\\.(app|desktop|inspector|internet|net|testkit)(\\..*)?");

    private final Map<String, Set<String>> uses = new TreeMap<>();

    void add(String user, List<String> used) {
        uses.computeIfAbsent(user, name -> new TreeSet<>()).addAll(used);
    }

    /** Returns a package, all that use it however indirectly, and all that any of those use. */
    Set<String> around(String start) {
        Set<String> users = new TreeSet<>(List.of(start));
        for (boolean grew = true; grew; ) {
            grew = false;
            for (Map.Entry<String, Set<String>> entry : uses.entrySet()) {
                if (entry.getValue().contains(ALL) || entry.getValue().stream().anyMatch(users::contains)) {
                    grew |= users.add(entry.getKey());
                }
            }
        }
        return withAllThatTheyUse(users);
    }

    Set<String> withAllThatTheyUse(Set<String> packages) {
        Set<String> found = new TreeSet<>(packages);
        Deque<String> open = new ArrayDeque<>(packages);
        while (!open.isEmpty()) {
            Set<String> used = uses.getOrDefault(open.remove(), Collections.emptySet());
            for (String name : used.contains(ALL) ? uses.keySet() : used) {
                if (!FRONT_ENDS.matcher(name).matches() && found.add(name)) {
                    open.add(name);
                }
            }
        }
        return found;
    }
}
