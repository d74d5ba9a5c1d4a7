package dev.madang.internal.codec;

import dev.madang.internal.codec.StateType.Choice;
import dev.madang.internal.codec.StateType.Maybe;
import dev.madang.internal.codec.StateType.Member;
import dev.madang.internal.codec.StateType.Repeated;
import dev.madang.internal.codec.StateType.Scalar;
import dev.madang.internal.codec.StateType.Struct;
import dev.madang.internal.codec.StateType.Union;
import dev.madang.internal.collections.CollectionBridge;
import dev.madang.state.Definition;
import dev.madang.state.Name;
import dev.madang.state.StateGrid;
import dev.madang.state.StateList;
import dev.madang.state.StateMap;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.Timer;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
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

    /** The name of a grid's struct, in schemas and files. */
    public static final String GRID = "StateGrid";

    private static final CollectionBridge STORAGE = CollectionBridge.INSTANCE;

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
                in -> {
                    Object current = in.takeCurrent();
                    return in.readBoolean() ? present.read(in.replacing(current)) : null;
                });
    }

    /** {@code immutable} says that the elements hold no array or collection, so that the list sees every change. */
    @SuppressWarnings("unchecked") // The current value is that of a field of this type.
    public static <E> ValueCodec<StateList<E>> list(ValueCodec<E> element, boolean immutable) {
        CollectionCodec<E> elements = new CollectionCodec<>(element, immutable, true);
        return new ValueCodec<>(elements.type(), (out, list) -> elements.write(out, STORAGE.storageOf(list)), in -> {
            StateList<E> current = (StateList<E>) in.takeCurrent();
            StateList<E> list =
                    current != null && elements.canEdit(in, STORAGE.storageOf(current)) ? current : new StateList<>();
            elements.read(in, STORAGE.storageOf(list));
            return list;
        });
    }

    @SuppressWarnings("unchecked")
    public static <K, V> ValueCodec<StateMap<K, V>> map(ValueCodec<K> key, ValueCodec<V> value, boolean immutable) {
        ValueCodec<Map.Entry<K, V>> entry = new ValueCodec<>(
                new Struct("Entry", List.of(new Member("key", key.type()), new Member("value", value.type()))),
                (out, each) -> {
                    key.write(out, each.getKey());
                    value.write(out, each.getValue());
                },
                in -> Map.entry(key.read(in), value.read(in)));
        // Keys that are apart on the server may be one once they have been rounded for a client.
        CollectionCodec<Map.Entry<K, V>> entries =
                new CollectionCodec<>(entry, immutable, !key.type().contains(Scalar.FLOAT));
        return new ValueCodec<>(entries.type(), (out, map) -> entries.write(out, STORAGE.storageOf(map)), in -> {
            StateMap<K, V> current = (StateMap<K, V>) in.takeCurrent();
            StateMap<K, V> map =
                    current != null && entries.canEdit(in, STORAGE.storageOf(current)) ? current : new StateMap<>();
            entries.read(in, STORAGE.storageOf(map));
            return map;
        });
    }

    @SuppressWarnings("unchecked")
    public static <T> ValueCodec<StateGrid<T>> grid(ValueCodec<T> cell, boolean immutable) {
        CollectionCodec<T> cells = new CollectionCodec<>(cell, immutable, true);
        return new ValueCodec<>(
                new Struct(GRID, List.of(new Member("width", Scalar.INT), new Member("cells", cells.type()))),
                (out, grid) -> {
                    out.writeInt(grid.width());
                    cells.write(out, STORAGE.cellsOf(grid));
                },
                in -> {
                    StateGrid<T> current = (StateGrid<T>) in.takeCurrent();
                    int width = in.readInt();
                    StateGrid<T> grid = current != null && cells.canEdit(in, STORAGE.cellsOf(current))
                            ? current
                            : STORAGE.emptyGrid();
                    STORAGE.setWidth(grid, width);
                    cells.read(in, STORAGE.cellsOf(grid));
                    return grid;
                });
    }

    /** Restores a final list with what was read for it, which may be the list itself. */
    public static <E> void refill(StateList<E> list, StateList<E> read) {
        STORAGE.storageOf(list).adopt(STORAGE.storageOf(read));
    }

    public static <K, V> void refill(StateMap<K, V> map, StateMap<K, V> read) {
        STORAGE.storageOf(map).adopt(STORAGE.storageOf(read));
    }

    public static <T> void refill(StateGrid<T> grid, StateGrid<T> read) {
        STORAGE.setWidth(grid, read.width());
        STORAGE.cellsOf(grid).adopt(STORAGE.cellsOf(read));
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
