package dev.madang.inspector.internal;

import dev.madang.internal.codec.StateField;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Simulation;
import dev.madang.world.Transform;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A field of one part of an actor. A game's own field is written as it stands. The engine relies on what its own hold, so
 * those go through their setters, and are read-only if they have none.
 *
 * @param part 0 for the actor itself, and then its components from 1
 */
record ActorField(int part, StateClass type, StateField schema) {
    private static final Pattern ENGINE_PACKAGE =
            Pattern.compile("dev\\.madang\\.(world|physics|abilities|animation|assets)(\\..*)?");

    String name() {
        return schema.name().substring(schema.name().lastIndexOf('.') + 1);
    }

    boolean isOfTransform() {
        return schema.name().startsWith("transform.");
    }

    /** Tells whether every actor has it. */
    boolean isOfEveryActor() {
        return isOfTransform() || schema.name().startsWith("actor.");
    }

    boolean isWritable() {
        return !isEngines() || !setters().isEmpty();
    }

    /** Returns the value that a cursor is at. */
    FieldValue valueAt(RecordCursor cursor) {
        return FieldValue.of(
                name(), schema.type(), Arrays.copyOfRange(cursor.words(), cursor.start(), cursor.end()), 0);
    }

    /** Sets the value, or the part of it that a path of indexes leads to, from text. Call it between steps. */
    void write(Simulation simulation, Actor actor, List<Integer> path, String text) {
        Catalog catalog = Engine.of(simulation).catalog();
        int[] record = Records.flatten(
                Engine.of(simulation).catalog(), Engine.of(simulation).state().record(actor.id()), Recipient.SERVER);
        RecordCursor cursor = find(new RecordCursor(catalog, record, Recipient.SERVER));
        FieldValue value = valueAt(cursor);
        for (int index : path) {
            if (index >= value.size()) {
                throw gone();
            }
            value = value.parts(index + 1).get(index);
        }
        if (!ValueText.canRead(value)) {
            throw gone();
        }
        int[] words = value.replacedBy(new ValueText(simulation.world(), catalog).read(value, text));
        Object decoded = decode(catalog, words);
        if (isEngines()) {
            callSetter(
                    part > 0
                            ? actor.components(Component.class).get(part - 1)
                            : isOfTransform() ? actor.transform() : actor,
                    decoded);
        } else {
            int[] edited = FieldValue.splice(record, cursor.start(), cursor.end(), words);
            edited[0] += edited.length - record.length;
            Engine.of(simulation).inspection().set(edited);
        }
    }

    private RecordCursor find(RecordCursor cursor) {
        for (int i = 0; cursor.nextPart(); i++) {
            while (i == part && cursor.type() == type && cursor.nextField()) {
                if (cursor.field().equals(schema)) {
                    return cursor;
                }
            }
        }
        throw gone();
    }

    /** A record's constructor may refuse the value, and must do so before anything is changed. */
    private @Nullable Object decode(Catalog catalog, int[] words) {
        try {
            return schema.codec().decode(catalog, words);
        } catch (RuntimeException e) {
            throw new Refusal("inspector.refused.value", name(), String.valueOf(e.getMessage()));
        }
    }

    private void callSetter(Object target, @Nullable Object value) {
        Method setter = setters().stream()
                .filter(each ->
                        each.getParameterTypes()[0].isPrimitive() || each.getParameterTypes()[0].isInstance(value))
                .min((a, b) ->
                        Boolean.compare(a.getParameterTypes()[0].isPrimitive(), b.getParameterTypes()[0].isPrimitive()))
                .orElseThrow(() -> new Refusal("inspector.refused.field", name()));
        try {
            setter.invoke(target, value);
        } catch (InvocationTargetException e) {
            throw new IllegalArgumentException(e.getTargetException().getMessage(), e);
        } catch (IllegalAccessException e) {
            throw new Refusal("inspector.refused.field", name());
        }
    }

    private List<Method> setters() {
        String wanted = "set" + name().substring(0, 1).toUpperCase(Locale.ROOT) + name().substring(1);
        return Arrays.stream((isOfTransform() ? Transform.class : type.type()).getMethods())
                .filter(method -> method.getName().equals(wanted) && method.getParameterCount() == 1)
                .toList();
    }

    private boolean isEngines() {
        for (Class<?> level = type.type(); level != null && !isOfEveryActor(); level = level.getSuperclass()) {
            if (Arrays.stream(level.getDeclaredFields())
                    .anyMatch(field -> field.getName().equals(name()))) {
                return ENGINE_PACKAGE.matcher(level.getPackageName()).matches();
            }
        }
        return true;
    }

    private IllegalArgumentException gone() {
        return new Refusal("inspector.refused.gone", name());
    }
}
