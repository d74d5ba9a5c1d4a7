package dev.madang.desktop.internal.ui;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Recognises what a frame declares as what the frame before did: by its kind, its scope, its label and how many like it
 * came earlier. One in the same place whose label differs only in numbers is the same too. The rest are forgotten.
 */
public final class RetainedSet<T> {
    private record Name(Class<?> kind, Object scope, String label, int repeat) {}

    private static final Pattern NUMBER = Pattern.compile("-?\\d[\\d.,]*+");

    private Map<Name, T> unclaimed = new HashMap<>();
    private List<Name> lastOrder = List.of();
    private Map<Name, T> claimed = new HashMap<>();
    private List<Name> order = new ArrayList<>();
    private final Map<Name, Integer> repeats = new HashMap<>();

    public <K extends T> K claim(Class<K> kind, Object scope, String label, Supplier<K> maker) {
        int repeat = repeats.merge(new Name(kind, scope, label, 0), 1, Integer::sum);
        Name name = new Name(kind, scope, label, repeat);
        T known = unclaimed.remove(name);
        if (known == null && order.size() < lastOrder.size() && alike(lastOrder.get(order.size()), name)) {
            known = unclaimed.remove(lastOrder.get(order.size()));
        }
        K member = known != null ? kind.cast(known) : maker.get();
        claimed.put(name, member);
        order.add(name);
        return member;
    }

    /** Returns the frame's members in order. */
    public List<T> endFrame() {
        List<T> members = new ArrayList<>(order.size());
        order.forEach(name -> members.add(claimed.get(name)));
        unclaimed = claimed;
        lastOrder = order;
        claimed = new HashMap<>();
        order = new ArrayList<>();
        repeats.clear();
        return members;
    }

    private static boolean alike(Name one, Name other) {
        return one.kind == other.kind
                && one.scope.equals(other.scope)
                && NUMBER.matcher(one.label)
                        .replaceAll("")
                        .equals(NUMBER.matcher(other.label).replaceAll(""));
    }
}
