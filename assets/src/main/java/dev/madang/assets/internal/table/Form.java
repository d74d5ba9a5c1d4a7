package dev.madang.assets.internal.table;

import dev.madang.assets.AssetFile;
import dev.madang.math.Color;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a file must give for a Java type. */
public sealed interface Form {
    enum Plain implements Form {
        BYTE(Byte.class),
        SHORT(Short.class),
        INT(Integer.class),
        LONG(Long.class),
        FLOAT(Float.class),
        DOUBLE(Double.class),
        BOOLEAN(Boolean.class),
        TEXT(String.class),
        FILE(AssetFile.class);

        final Class<?> type;

        Plain(Class<?> type) {
            this.type = type;
        }

        boolean isWhole() {
            return compareTo(LONG) <= 0;
        }

        boolean isNumber() {
            return compareTo(DOUBLE) <= 0;
        }
    }

    /** One of an enum's constants. */
    record Choice(Class<?> type) implements Form {}

    /**
     * A definition, by its name.
     *
     * @param rowType for a row, the record that it must hold; otherwise {@code Record}
     */
    record Reference(Class<?> kind, Class<?> rowType) implements Form {
        public String describe() {
            return rowType == Record.class ? kind.getSimpleName() : "row of " + rowType.getSimpleName();
        }
    }

    record Items(Form item) implements Form {}

    /** A record's component. */
    record Field(
            String name,
            Form form,
            boolean nullable,
            @Nullable String fallback,
            Method accessor) {}

    /**
     * A record.
     *
     * @param byName its components in their order, by their folded names
     */
    record Fields(Class<?> type, Constructor<?> constructor, Map<String, Field> byName) implements Form {
        /** Tells whether its numbers may be written in a row, without their names. */
        boolean isVector() {
            return type == Vec2.class || type == Vec3.class || type == Quat.class || type == Color.class;
        }

        List<String> names() {
            return byName.values().stream().map(Field::name).toList();
        }

        Field field(String name) {
            Field field = byName.get(Words.fold(name));
            if (field == null) {
                throw new BadValue(
                        type.getSimpleName() + " has no " + Words.quote(name) + "; " + Words.suggest(name, names()));
            }
            return field;
        }
    }
}
