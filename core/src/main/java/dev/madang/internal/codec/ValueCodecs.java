package dev.madang.internal.codec;

import dev.madang.internal.codec.StateType.Choice;
import dev.madang.internal.codec.StateType.Maybe;
import dev.madang.internal.codec.StateType.Member;
import dev.madang.internal.codec.StateType.Repeated;
import dev.madang.internal.codec.StateType.Scalar;
import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.codec.StateType.Union;
import dev.madang.state.Definition;
import dev.madang.state.Name;
import dev.madang.state.StateList;
import dev.madang.state.StateMap;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.Timer;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The codecs from which generated code builds one for each field's type. */
public final class ValueCodecs {
    public static final ValueCodec<Boolean> BOOLEAN =
            new ValueCodec<>(Scalar.BOOLEAN, StateWriter::writeBoolean, StateReader::readBoolean);
    public static final ValueCodec<Byte> BYTE =
            new ValueCodec<>(Scalar.BYTE, (out, value) -> out.writeInt(value), in -> (byte) in.readInt());
    public static final ValueCodec<Short> SHORT =
            new ValueCodec<>(Scalar.SHORT, (out, value) -> out.writeInt(value), in -> (short) in.readInt());
    public static final ValueCodec<Character> CHAR =
            new ValueCodec<>(Scalar.CHAR, (out, value) -> out.writeInt(value), in -> (char) in.readInt());
    public static final ValueCodec<Integer> INT =
            new ValueCodec<>(Scalar.INT, StateWriter::writeInt, StateReader::readInt);
    public static final ValueCodec<Long> LONG =
            new ValueCodec<>(Scalar.LONG, StateWriter::writeLong, StateReader::readLong);
    public static final ValueCodec<Float> FLOAT =
            new ValueCodec<>(Scalar.FLOAT, StateWriter::writeFloat, StateReader::readFloat);
    public static final ValueCodec<Double> DOUBLE =
            new ValueCodec<>(Scalar.DOUBLE, StateWriter::writeDouble, StateReader::readDouble);
    public static final ValueCodec<String> STRING =
            new ValueCodec<>(new Repeated(Scalar.CHAR), ValueCodecs::writeString, ValueCodecs::readString);
    public static final ValueCodec<Timer> TIMER = new ValueCodec<>(
            Scalar.TIMER, (out, timer) -> out.writeLong(timer.endTick()), in -> Timer.endingAt(in.readLong()));

    public static final ValueCodec<Name> NAME = new ValueCodec<>(
            STRING.type(), (out, name) -> writeString(out, name.toString()), in -> Name.lookUp(readString(in)));

    private ValueCodecs() {}

    /** Takes the erased class, since a definition's type arguments cannot be checked. */
    @SuppressWarnings("unchecked")
    public static <D extends Definition> ValueCodec<D> definition(Class<? extends Definition> type) {
        return new ValueCodec<>(Scalar.DEFINITION, StateWriter::writeDefinition, in -> (D) in.readDefinition(type));
    }

    public static <T extends Actor> ValueCodec<Ref<T>> ref() {
        return new ValueCodec<>(Scalar.REF, (out, ref) -> out.writeLong(ref.id()), in -> Ref.withId(in.readLong()));
    }

    @SuppressWarnings("EnumOrdinal") // The schema lists the constants, so stored data goes by name.
    public static <E extends Enum<E>> ValueCodec<E> choice(Class<E> type) {
        E[] constants = type.getEnumConstants();
        return new ValueCodec<>(
                new Choice(
                        type.getSimpleName(),
                        Arrays.stream(constants).map(Enum::name).toList()),
                (out, value) -> out.writeInt(value.ordinal()),
                in -> constants[in.readInt()]);
    }

    /** Joins the codecs of a sealed interface's records; both lists are in the same order. */
    @SuppressWarnings("unchecked")
    public static <T> ValueCodec<T> union(
            String name, List<Class<? extends T>> classes, List<ValueCodec<? extends T>> cases) {
        return new ValueCodec<>(
                new Union(name, cases.stream().map(each -> (Struct) each.type()).toList()),
                (out, value) -> {
                    int index = classes.indexOf(value.getClass());
                    out.writeInt(index);
                    ((ValueCodec<T>) cases.get(index)).write(out, value);
                },
                in -> cases.get(in.readInt()).read(in));
    }

    @SuppressWarnings("NullAway") // It does not infer a nullable type argument for the lambdas.
    public static <T> ValueCodec<@Nullable T> maybe(ValueCodec<T> present) {
        return new ValueCodec<@Nullable T>(
                new Maybe(present.type()),
                (out, value) -> {
                    out.writeBoolean(value != null);
                    if (value != null) {
                        present.write(out, value);
                    }
                },
                in -> in.readBoolean() ? present.read(in) : null);
    }

    public static <E> ValueCodec<StateList<E>> list(ValueCodec<E> element) {
        return new ValueCodec<>(
                new Repeated(element.type()),
                (out, list) -> {
                    out.writeInt(list.size());
                    for (int i = 0; i < list.size(); i++) {
                        element.write(out, list.get(i));
                    }
                },
                in -> {
                    StateList<E> list = new StateList<>();
                    for (int left = in.readInt(); left > 0; left--) {
                        list.add(element.read(in));
                    }
                    return list;
                });
    }

    public static <K, V> ValueCodec<StateMap<K, V>> map(ValueCodec<K> key, ValueCodec<V> value) {
        Struct entry = new Struct("Entry", List.of(new Member("key", key.type()), new Member("value", value.type())));
        return new ValueCodec<>(
                new Repeated(entry),
                (out, map) -> {
                    out.writeInt(map.size());
                    map.forEach((k, v) -> {
                        key.write(out, k);
                        value.write(out, v);
                    });
                },
                in -> {
                    StateMap<K, V> map = new StateMap<>();
                    for (int left = in.readInt(); left > 0; left--) {
                        map.put(key.read(in), value.read(in));
                    }
                    return map;
                });
    }

    /** Restores a final array, whose length cannot change. */
    public static void refill(Object array, Object values, String field) {
        int length = Array.getLength(array);
        if (Array.getLength(values) != length) {
            throw new IllegalStateException(field + " is a final array of " + length + " elements, and cannot take "
                    + Array.getLength(values) + "; remove 'final' from the field");
        }
        System.arraycopy(values, 0, array, 0, length);
    }

    /** Refuses a null where the schema has no room for one. */
    public static <T> T present(@Nullable T value, String field) {
        if (value == null) {
            throw new IllegalStateException(field + " is null; give it a value from the start, or mark it @Nullable");
        }
        return value;
    }

    private static void writeString(StateWriter out, String text) {
        out.writeInt(text.length());
        for (int i = 0; i < text.length(); i++) {
            out.writeInt(text.charAt(i));
        }
    }

    private static String readString(StateReader in) {
        char[] chars = new char[in.readInt()];
        for (int i = 0; i < chars.length; i++) {
            chars[i] = (char) in.readInt();
        }
        return new String(chars);
    }

    /** For the engine's own lists, which are replaced on change. An empty one allocates nothing. */
    public static <E> ValueCodec<List<E>> immutableList(ValueCodec<E> element) {
        return new ValueCodec<>(
                new StateType.Repeated(element.type()),
                (out, list) -> {
                    out.writeInt(list.size());
                    for (int i = 0; i < list.size(); i++) {
                        element.write(out, list.get(i));
                    }
                },
                in -> {
                    int size = in.readInt();
                    return size == 0
                            ? List.of()
                            : IntStream.range(0, size)
                                    .mapToObj(i -> element.read(in))
                                    .toList();
                });
    }
}
