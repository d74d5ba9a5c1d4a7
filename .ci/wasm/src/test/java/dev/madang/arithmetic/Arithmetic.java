package dev.madang.arithmetic;

import dev.madang.internal.math.Elementary;
import dev.madang.internal.math.Hashing;
import java.util.function.DoubleBinaryOperator;

/** Prints a hash of each operation's results over awkward and random numbers, far more than a short match meets. */
public final class Arithmetic {
    private static final double[] AWKWARD = {
        0.0,
        -0.0,
        0.5,
        -0.5,
        -1.5,
        2.5,
        0.49999999999999994,
        180,
        -540,
        1e10,
        0x1p52 + 1,
        -1e30,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    private Arithmetic() {}

    public static void main(String[] args) {
        print("negate", (x, y) -> -x);
        print("negate float", (x, y) -> -(float) x);
        print("modulo", (x, y) -> x % y);
        print("modulo float", (x, y) -> (float) x % (float) y);
        print("round", (x, y) -> Math.round(x));
        print("round float", (x, y) -> Math.round((float) x));
        print("to int", (x, y) -> (int) x);
        print("to long", (x, y) -> (double) (long) x);
        print("min", Math::min);
        print("max float", (x, y) -> Math.max((float) x, (float) y));
        print("abs", (x, y) -> Math.abs(x));
        print("signum", (x, y) -> Math.signum((float) x));
        print("sqrt", (x, y) -> Math.sqrt(x));
        print("sin", (x, y) -> Elementary.sin(x));
        print("cos", (x, y) -> Elementary.cos(x));
        print("atan2", Elementary::atan2);
        print("exp", (x, y) -> Elementary.exp(x));
        print("pow", (x, y) -> Elementary.pow(1 + Math.abs(x), 2.4));
        print("remainder", (x, y) -> Elementary.remainder(x, 360));
    }

    private static void print(String name, DoubleBinaryOperator operation) {
        long hash = 0;
        for (double x : AWKWARD) {
            for (double y : AWKWARD) {
                hash = Hashing.mix(hash + Double.doubleToLongBits(operation.applyAsDouble(x, y)));
            }
        }
        for (long i = 0; i < 10_000; i++) {
            double result = operation.applyAsDouble(Hashing.mix(i) / 0x1p54, Hashing.mix(~i) / 0x1p60);
            hash = Hashing.mix(hash + Double.doubleToLongBits(result));
        }
        System.out.println(name + " " + Long.toHexString(hash));
    }
}
