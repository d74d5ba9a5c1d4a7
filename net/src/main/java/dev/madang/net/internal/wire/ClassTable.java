package dev.madang.net.internal.wire;

import dev.madang.UserError;
import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.codec.Packing;
import dev.madang.internal.codec.StateField;
import dev.madang.internal.codec.ValueCodec;
import dev.madang.internal.math.Hashing;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.state.Networked;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The classes that a server may send, numbered. A client takes the list over only if it has the same classes. */
public final class ClassTable {
    /** Each connection is sent them all, a stranger's too, and working one out takes long. */
    private static final ClassValue<Long> FINGERPRINTS = new ClassValue<>() {
        @Override
        protected Long computeValue(Class<?> type) {
            return fingerprint(StateClass.of(type));
        }
    };

    private final Catalog catalog;
    private final List<StateClass> classes;
    private final Map<StateClass, Integer> indexes = new LinkedHashMap<>();

    private final Set<String> warned = new LinkedHashSet<>();

    private ClassTable(Catalog catalog, List<StateClass> classes) {
        this.catalog = catalog;
        this.classes = classes;
        for (int i = 0; i < classes.size(); i++) {
            indexes.put(classes.get(i), i);
        }
    }

    public static ClassTable of(Catalog catalog) {
        return new ClassTable(catalog, catalog.replicatedClasses());
    }

    /** Reads a server's table, and names the first class that this build lacks or has otherwise. */
    static ClassTable readTable(BitReader in, Catalog catalog) {
        List<StateClass> classes = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            String name = in.readString();
            StateClass own = catalog.byName(name);
            if (own == null || own.isServerOnly() || FINGERPRINTS.get(own.type()) != in.readBits(Long.SIZE)) {
                throw new UserError("the server and this client were built with different versions of " + name
                        + (own == null ? ", which this client lacks" : "") + "; run the same build on both");
            }
            classes.add(own);
        }
        return new ClassTable(catalog, classes);
    }

    void writeTable(BitWriter out) {
        out.writeUnsigned(classes.size());
        for (StateClass type : classes) {
            out.writeString(type.type().getName());
            out.writeBits(FINGERPRINTS.get(type.type()), Long.SIZE);
        }
    }

    public Catalog catalog() {
        return catalog;
    }

    public void write(BitWriter out, StateClass type) {
        Integer index = indexes.get(type);
        if (index == null) {
            catalog.requireListed(type.type());
            throw new IllegalArgumentException(type + " is never sent");
        }
        out.writeIndex(index, classes.size());
    }

    public StateClass read(BitReader in) {
        return classes.get(in.readIndex(classes.size()));
    }

    void warnOutOfRange(StateClass type, StateField field) {
        String name = type.simpleName() + "." + field.name();
        if (warned.add(name)) {
            System.getLogger("dev.madang.net")
                    .log(
                            System.Logger.Level.WARNING,
                            name + " is outside its range of " + field.packing().min() + " to "
                                    + field.packing().max() + ", so it is sent in full; widen the range");
        }
    }

    /** Covers all that decides what bits mean, and nothing that stays on the server. */
    private static long fingerprint(StateClass type) {
        StringBuilder text = new StringBuilder().append(type.isPredicted()).append(type.isPredictedByAll());
        Networked settings = type.networked();
        for (float number : new float[] {
            settings.frequency(), settings.precision(), settings.angularPrecision(), settings.inputPrecision()
        }) {
            text.append(' ').append(Float.floatToIntBits(number));
        }
        for (StateField field : type.fields(Recipient.PREDICTOR)) {
            text.append(' ').append(field.name()).append(field.audience()).append(TypeLayouts.describe(field.type()));
            Packing packing = field.packing();
            for (double number : new double[] {packing.step(), packing.min(), packing.max()}) {
                text.append(' ').append(Double.doubleToLongBits(number));
            }
        }
        for (MessageHandler handler : type.handlers()) {
            text.append(' ')
                    .append(handler.route())
                    .append(TypeLayouts.describe(handler.codec().type()));
        }
        ValueCodec<?> input = type.input();
        text.append(input == null ? "" : TypeLayouts.describe(input.type()));
        return text.chars().asLongStream().reduce(0, (hash, letter) -> Hashing.mix(hash + letter));
    }
}
