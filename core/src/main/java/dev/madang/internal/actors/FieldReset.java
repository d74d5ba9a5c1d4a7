package dev.madang.internal.actors;

import dev.madang.internal.capture.ActorRecords;
import dev.madang.state.Definition;
import dev.madang.state.Name;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Ref;
import dev.madang.world.WorldObject;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a used actor as new. A restore would allocate, and would miss transient fields, so this copies each immutable
 * value from an actor that was never used, and restores only if there are lists or arrays too.
 */
final class FieldReset {
    /** A field, and the index of the built-in component that has it, or -1 for the actor. */
    private record Slot(int part, Field field) {}

    private final ActorEntry pristine;
    private final List<Slot> copied = new ArrayList<>();
    private boolean needsRestore;
    private boolean possible = true;

    FieldReset(ActorEntry pristine) {
        this.pristine = pristine;
        for (int part = -1; part < pristine.builtIn.length; part++) {
            Class<?> type = partOf(pristine, part).getClass();
            for (; type != Actor.class && type != Component.class; type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        plan(new Slot(part, field));
                    }
                }
            }
        }
    }

    /** Tells whether an object can be made as new: not if a field that is not state starts with something mutable. */
    boolean isPossible() {
        return possible;
    }

    void apply(ActorEntry used, ActorRecords records) {
        used.forgetLife(pristine);
        try {
            for (int i = 0; i < copied.size(); i++) {
                Slot slot = copied.get(i);
                copy(slot.field, partOf(pristine, slot.part), partOf(used, slot.part));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot reset " + used, e);
        }
        if (needsRestore) {
            records.copy(pristine, used);
        }
    }

    private void plan(Slot slot) {
        Field field = slot.field;
        field.setAccessible(true);
        Object value = get(field, partOf(pristine, slot.part));
        boolean isFinal = Modifier.isFinal(field.getModifiers());
        if (isImmutable(value)) {
            if (!isFinal) {
                copied.add(slot);
            }
        } else if (!(isFinal && value instanceof Component)) {
            needsRestore = true;
            possible &= !pristine.clientLocal && !Modifier.isTransient(field.getModifiers());
        }
    }

    private static boolean isImmutable(@Nullable Object value) {
        if (value instanceof Record) {
            return Arrays.stream(value.getClass().getDeclaredFields())
                    .allMatch(field -> Modifier.isStatic(field.getModifiers()) || holdsImmutable(value, field));
        }
        return value == null
                || value instanceof Enum
                || value instanceof String
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof Ref
                || value instanceof Name
                || value instanceof Definition
                || (value instanceof Number && value.getClass().getName().startsWith("java.lang."));
    }

    private static boolean holdsImmutable(Object owner, Field field) {
        try {
            field.setAccessible(true);
        } catch (RuntimeException closedModule) {
            return false;
        }
        return isImmutable(get(field, owner));
    }

    /** Goes by type, since the boxing that {@code get} does would allocate. */
    private static void copy(Field field, Object from, Object to) throws IllegalAccessException {
        Class<?> type = field.getType();
        if (type == float.class) {
            field.setFloat(to, field.getFloat(from));
        } else if (type == int.class) {
            field.setInt(to, field.getInt(from));
        } else if (type == long.class) {
            field.setLong(to, field.getLong(from));
        } else if (type == double.class) {
            field.setDouble(to, field.getDouble(from));
        } else if (type == boolean.class) {
            field.setBoolean(to, field.getBoolean(from));
        } else {
            field.set(to, field.get(from));
        }
    }

    private static @Nullable Object get(Field field, Object from) {
        try {
            return field.get(from);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot read " + field, e);
        }
    }

    private static WorldObject partOf(ActorEntry actor, int part) {
        return part < 0 ? actor.actor : actor.builtIn[part].component;
    }
}
