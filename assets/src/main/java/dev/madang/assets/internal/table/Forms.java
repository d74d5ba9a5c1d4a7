package dev.madang.assets.internal.table;

import dev.madang.assets.table.Default;
import dev.madang.assets.table.Row;
import dev.madang.state.Definition;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out a record's form. It initializes no class, since the game's may be in the middle of that. */
public final class Forms {
    private final List<Class<?>> enclosing = new ArrayList<>();

    private Forms() {}

    public static Form.Fields of(Class<? extends Record> type) {
        return new Forms().fields(type);
    }

    public static boolean namesDefinitions(Form form) {
        if (form instanceof Form.Fields fields) {
            return fields.byName().values().stream().anyMatch(field -> namesDefinitions(field.form()));
        }
        return form instanceof Form.Items items ? namesDefinitions(items.item()) : form instanceof Form.Reference;
    }

    private Form.Fields fields(Class<?> type) {
        enclosing.add(type);
        RecordComponent[] components = type.getRecordComponents();
        Map<String, Form.Field> byName = new LinkedHashMap<>();
        for (RecordComponent component : components) {
            String place = type.getSimpleName() + "." + component.getName();
            Default fallback = component.getAnnotation(Default.class);
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            Form.Field field = new Form.Field(
                    component.getName(),
                    formOf(component.getGenericType(), place),
                    component.getAnnotatedType().isAnnotationPresent(Nullable.class)
                            && !component.getType().isPrimitive(),
                    fallback == null ? null : fallback.value(),
                    accessor);
            if (byName.put(Words.fold(field.name()), field) != null) {
                throw refusal(place, "another component differs from it only in case or underscores; rename one");
            }
        }
        enclosing.remove(type);
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return new Form.Fields(type, constructor, byName);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(type + " has no canonical constructor", e);
        }
    }

    private Form formOf(Type type, String place) {
        Type argument = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : null;
        if ((type instanceof ParameterizedType generic ? generic.getRawType() : type) instanceof Class<?> raw) {
            Class<?> boxed = MethodType.methodType(raw).wrap().returnType();
            for (Form.Plain plain : Form.Plain.values()) {
                if (plain.type == boxed) {
                    return plain;
                }
            }
            if (raw.isEnum()) {
                return new Form.Choice(raw);
            } else if (Definition.class.isAssignableFrom(raw)) {
                return new Form.Reference(
                        raw, raw == Row.class && argument instanceof Class<?> held ? held : Record.class);
            } else if (raw == List.class && argument != null) {
                return new Form.Items(formOf(argument, place));
            } else if (enclosing.contains(raw)) {
                throw refusal(place, "its record would contain itself; make it a Row<" + raw.getSimpleName() + ">");
            } else if (raw.isRecord()) {
                return fields(raw);
            }
        }
        throw refusal(
                place,
                "it is a " + type.getTypeName()
                        + "; use a number, boolean, String, enum, record, List, Row, definition or AssetFile");
    }

    private static IllegalArgumentException refusal(String place, String causeAndFix) {
        return new IllegalArgumentException("A table cannot give " + place + ", since " + causeAndFix);
    }
}
