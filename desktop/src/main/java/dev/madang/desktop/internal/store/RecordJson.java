package dev.madang.desktop.internal.store;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes records to JSON and back a field at a time, so that a field which a file lacks keeps its default. */
final class RecordJson {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS, MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private RecordJson() {}

    static ObjectNode write(Record record) {
        ObjectNode json = MAPPER.createObjectNode();
        for (RecordComponent field : record.getClass().getRecordComponents()) {
            Object value = valueOf(field, record);
            json.set(field.getName(), value instanceof Record inner ? write(inner) : MAPPER.valueToTree(value));
        }
        return json;
    }

    /** Throws an {@link IllegalArgumentException} if a value does not suit its field, or the record refuses it. */
    static Record read(JsonNode json, Record defaults) {
        if (!json.isObject()) {
            throw new IllegalArgumentException("it needs fields in braces");
        }
        RecordComponent[] fields = defaults.getClass().getRecordComponents();
        @Nullable Object[] values = new Object[fields.length];
        for (int i = 0; i < fields.length; i++) {
            values[i] = read(json.path(spelling(json, fields[i].getName())), fields[i], valueOf(fields[i], defaults));
        }
        try {
            Constructor<? extends Record> constructor = defaults.getClass()
                    .getDeclaredConstructor(
                            Arrays.stream(fields).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor.newInstance(values);
        } catch (InvocationTargetException e) {
            throw new IllegalArgumentException(String.valueOf(e.getCause()), e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Writes the fields that differ between two states of a record into a file's JSON, and leaves the rest alone. */
    static void copyChanges(Record shape, JsonNode before, JsonNode after, ObjectNode file) {
        for (RecordComponent field : shape.getClass().getRecordComponents()) {
            JsonNode old = before.path(field.getName());
            JsonNode now = after.path(field.getName());
            if (now.equals(old)) {
                continue;
            }
            String name = spelling(file, field.getName());
            if (valueOf(field, shape) instanceof Record inner && old.isObject() && now.isObject()) {
                copyChanges(inner, old, now, file.get(name) instanceof ObjectNode there ? there : file.putObject(name));
            } else {
                file.set(name, now);
            }
        }
    }

    /** Removes a record's fields from a file's JSON, and leaves those that it does not know. */
    static void removeFields(Record shape, ObjectNode file) {
        for (RecordComponent field : shape.getClass().getRecordComponents()) {
            String name = spelling(file, field.getName());
            if (valueOf(field, shape) instanceof Record inner && file.get(name) instanceof ObjectNode there) {
                removeFields(inner, there);
            } else {
                file.remove(name);
            }
        }
    }

    /** Returns a name as an object has it, in whatever letter case. */
    static String spelling(JsonNode object, String name) {
        return object.has(name)
                ? name
                : object.propertyStream()
                        .map(field -> field.getKey())
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .orElse(name);
    }

    private static @Nullable Object read(JsonNode json, RecordComponent field, @Nullable Object otherwise) {
        if (json.isMissingNode()) {
            return otherwise;
        }
        if (json.isNull()) {
            return field.getAnnotatedType().isAnnotationPresent(Nullable.class) ? null : otherwise;
        }
        if (otherwise instanceof Record inner) {
            return read(json, inner);
        }
        Object value = MAPPER.convertValue(json, MAPPER.constructType(field.getGenericType()));
        return value == null ? otherwise : value;
    }

    private static @Nullable Object valueOf(RecordComponent field, Record record) {
        try {
            Method accessor = field.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
