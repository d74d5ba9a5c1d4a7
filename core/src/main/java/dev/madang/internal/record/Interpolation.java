package dev.madang.internal.record;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.registry.Catalog;
import dev.madang.math.Quat;
import java.util.Arrays;

/** Arithmetic on the smooth fields of records and projections, all of which are runs of floats. */
public final class Interpolation {
    private Interpolation() {}

    /** Returns {@code base} with its smooth fields taken a fraction {@code t} of the way to those of {@code other}. */
    public static int[] toward(Catalog catalog, Recipient recipient, int[] base, int[] other, float t) {
        return plusDifference(catalog, recipient, base, other, base, t);
    }

    /**
     * Returns {@code base + (plus - minus) * weight} in the smooth fields, and {@code base} in all others. It is just
     * {@code base} where the actor teleported between the three.
     */
    public static int[] plusDifference(
            Catalog catalog, Recipient recipient, int[] base, int[] plus, int[] minus, float weight) {
        int[] result = Records.copy(base);
        if (!Records.isContinuous(plus, base) || !Records.isContinuous(minus, base)) {
            return result;
        }
        for (RecordCursor at = new RecordCursor(catalog, base, recipient); at.nextPart(); ) {
            RecordCursor added = at.samePartIn(plus, recipient);
            RecordCursor taken = at.samePartIn(minus, recipient);
            while (added != null && taken != null && at.nextField() && added.nextField() && taken.nextField()) {
                // An array blends only while it keeps its length, so the word that holds the length never changes.
                if (at.field().smooth() && !added.sameValueAs(taken) && sameSize(at, added) && sameSize(at, taken)) {
                    if (isRotation(at.field().type())) {
                        blendRotation(result, at.start(), added, taken, weight);
                    } else {
                        blendFloats(result, at, added, taken, weight);
                    }
                }
            }
        }
        return result;
    }

    /** Does the same for the transform alone, and needs no schema for it. */
    public static int[] plusTransformDifference(int[] base, int[] plus, int[] minus, float weight) {
        int[] result = Records.copy(base);
        if (Records.isContinuous(plus, base) && Records.isContinuous(minus, base)) {
            addDifference(result, plus, minus, Records.POSITION, Records.ROTATION, weight);
            addDifference(result, plus, minus, Records.POSE_END, Records.SCALE_END, weight);
            if (!Arrays.equals(plus, Records.ROTATION, Records.POSE_END, minus, Records.ROTATION, Records.POSE_END)) {
                int at = Records.ROTATION;
                putTurned(
                        result,
                        at,
                        Records.quatAt(base, at),
                        Records.quatAt(plus, at),
                        Records.quatAt(minus, at),
                        weight);
            }
        }
        return result;
    }

    /** Returns a whole record with the smooth fields of another, and with its components that are {@link PartOfPose}. */
    public static int[] posedAs(Catalog catalog, int[] record, int[] other) {
        if (!Records.isContinuous(record, other)) {
            return record;
        }
        StateWriter out = new StateWriter();
        Records.begin(out, Records.id(record));
        for (RecordCursor own = new RecordCursor(catalog, record, Recipient.SERVER); own.nextPart(); ) {
            Records.beginPart(out, own.type(), own.key());
            RecordCursor then = own.samePartIn(other, Recipient.SERVER);
            while (own.nextField()) {
                RecordCursor source = then != null
                                && then.nextField()
                                && (own.type().isPartOfPose() || own.field().smooth())
                        ? then
                        : own;
                out.writeWords(source.words(), source.start(), source.end());
            }
        }
        Records.finish(out);
        return out.toArray();
    }

    /** Overwrites the transform in {@code other} with the one that {@link #toward} gives, and needs no schema for it. */
    public static void transformToward(int[] base, int[] other, float t) {
        floatsToward(base, other, Records.POSITION, Records.ROTATION, t);
        floatsToward(base, other, Records.POSE_END, Records.SCALE_END, t);
        if (!Arrays.equals(base, Records.ROTATION, Records.POSE_END, other, Records.ROTATION, Records.POSE_END)) {
            Quat rotation = Records.quatAt(base, Records.ROTATION);
            putTurned(other, Records.ROTATION, rotation, Records.quatAt(other, Records.ROTATION), rotation, t);
        }
    }

    private static void floatsToward(int[] base, int[] other, int from, int to, float t) {
        for (int i = from; i < to; i++) {
            float difference = floatAt(other, i) - floatAt(base, i);
            other[i] = Float.isFinite(difference) ? Float.floatToIntBits(floatAt(base, i) + difference * t) : base[i];
        }
    }

    private static void addDifference(int[] result, int[] plus, int[] minus, int from, int to, float weight) {
        for (int i = from; i < to; i++) {
            float difference = floatAt(plus, i) - floatAt(minus, i);
            if (Float.isFinite(difference)) {
                result[i] = Float.floatToIntBits(floatAt(result, i) + difference * weight);
            }
        }
    }

    private static boolean sameSize(RecordCursor a, RecordCursor b) {
        return a.end() - a.start() == b.end() - b.start();
    }

    private static boolean isRotation(StateType type) {
        return type instanceof StateType.Struct struct && struct.name().equals("Quat");
    }

    private static void blendFloats(
            int[] result, RecordCursor at, RecordCursor added, RecordCursor taken, float weight) {
        for (int i = 0; i < at.end() - at.start(); i++) {
            float difference = floatAt(added.words(), added.start() + i) - floatAt(taken.words(), taken.start() + i);
            if (Float.isFinite(difference)) {
                result[at.start() + i] = Float.floatToIntBits(floatAt(result, at.start() + i) + difference * weight);
            }
        }
    }

    private static void blendRotation(int[] result, int at, RecordCursor added, RecordCursor taken, float weight) {
        Quat plus = Records.quatAt(added.words(), added.start());
        Quat minus = Records.quatAt(taken.words(), taken.start());
        putTurned(result, at, Records.quatAt(result, at), plus, minus, weight);
    }

    private static void putTurned(int[] result, int at, Quat base, Quat plus, Quat minus, float weight) {
        Quat blended = Quat.IDENTITY.lerp(plus.times(minus.inverse()), weight).times(base);
        result[at] = Float.floatToIntBits(blended.x());
        result[at + 1] = Float.floatToIntBits(blended.y());
        result[at + 2] = Float.floatToIntBits(blended.z());
        result[at + 3] = Float.floatToIntBits(blended.w());
    }

    private static float floatAt(int[] words, int at) {
        return Float.intBitsToFloat(words[at]);
    }
}
