package dev.madang.wasm;

import dev.madang.internal.math.Elementary;

/** What a JVM computes, for the operations in which TeaVM differs. {@link ArithmeticRepair} has them called. */
public final class JvmArithmetic {
    private JvmArithmetic() {}

    public static float negate(float x) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(x) ^ Integer.MIN_VALUE);
    }

    public static double negate(double x) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(x) ^ Long.MIN_VALUE);
    }

    public static float modulo(float x, float divisor) {
        return (float) Elementary.modulo(x, divisor);
    }

    public static double modulo(double x, double divisor) {
        return Elementary.modulo(x, divisor);
    }

    public static int round(float x) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, round((double) x)));
    }

    /** Adding a half first would itself round, just below a half and for large odd numbers. */
    public static long round(double x) {
        double whole = Math.floor(x);
        return (long) (x - whole >= 0.5 ? whole + 1 : whole);
    }
}
