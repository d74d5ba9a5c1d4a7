package dev.madang.testkit;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Counts the objects that some roots hold on to, which measures memory without a garbage collector's noise. */
final class Reachable {
    private Reachable() {}

    /** It does not look inside the classes that are left out, nor those nested in them. */
    static long count(Collection<?> roots, Set<Class<?>> leftOut) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> open = new ArrayDeque<>(roots);
        while (!open.isEmpty()) {
            Object object = open.pop();
            if (!leftOut.contains(object.getClass().getNestHost()) && !(object instanceof Number) && seen.add(object)) {
                addReferences(object, open);
            }
        }
        return seen.size();
    }

    private static void addReferences(Object object, Deque<Object> open) {
        if (object instanceof Object[] array) {
            Arrays.stream(array).filter(Objects::nonNull).forEach(open::add);
        } else if (object instanceof Collection<?> collection) {
            addReferences(collection.toArray(), open);
        } else if (object instanceof Map<?, ?> map) {
            addReferences(map.keySet(), open);
            addReferences(map.values(), open);
        }
        for (Class<?> type = object.getClass(); type.getName().startsWith("dev.madang"); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
                    field.setAccessible(true);
                    try {
                        addReferences(new Object[] {field.get(object)}, open);
                    } catch (IllegalAccessException e) {
                        throw new LinkageError("Cannot read " + field, e);
                    }
                }
            }
        }
    }
}
