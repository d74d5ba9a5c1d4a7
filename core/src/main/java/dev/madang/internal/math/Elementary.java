package dev.madang.internal.math;

/**
 * The elementary functions, made of nothing but arithmetic that IEEE 754 defines to the bit. {@code StrictMath} is the same
 * on every JVM, but not in WebAssembly. Each result is within a few units in the last place of a double, so it is as good
 * as exact once it is rounded to a float. Angles are in radians. Safe on any thread.
 */
public final class Elementary {
    public static final double RADIANS_PER_DEGREE = Math.PI / 180;
    public static final double DEGREES_PER_RADIAN = 180 / Math.PI;

    // A quarter turn and ln 2, each as a sum whose leading parts have so few bits that their multiples are exact.
    private static final double QUARTER_TURN_HIGH = 0x1.921fb544p0;
    private static final double QUARTER_TURN_MIDDLE = 0x1.0b4611a4p-34;
    private static final double QUARTER_TURN_LOW = 0x1.13198a2e03707p-65;
    private static final double LN2_HIGH = 0x1.62e42fecp-1;
    private static final double LN2_LOW = 0x1.d1cf79abc9e3bp-32;

    /** Beyond this, a multiple of the parts of a quarter turn is no longer exact. */
    private static final double LARGEST_PLAIN_ANGLE = 0x1p22;

    /** The arc tangents of 0, 1/8, 2/8 and so on to 1. */
    private static final double[] ATAN_OF_EIGHTHS = {
        0,
        0.12435499454676144,
        0.24497866312686414,
        0.35877067027057225,
        0.4636476090008061,
        0.5585993153435624,
        0.6435011087932844,
        0.7188299996216245,
        0.7853981633974483
    };

    /** The coefficients of the Taylor series of sin, cos and exp. */
    private static final double[] INVERSE_FACTORIALS = inverseFactorials(18);

    private Elementary() {}

    public static double sin(double angle) {
        return angle == 0 ? angle : shiftedSine(angle, 0);
    }

    public static double cos(double angle) {
        return shiftedSine(angle, 1);
    }

    /** Returns the angle of the point (x, y), from -π to π, with the special cases of {@link Math#atan2}. */
    public static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        double rise = Math.abs(y);
        double run = Math.abs(x);
        double angle;
        if (rise == run) {
            angle = rise == 0 ? 0 : Math.PI / 4;
        } else {
            angle = rise < run ? atanUpToOne(rise / run) : Math.PI / 2 - atanUpToOne(run / rise);
        }
        return withSignOf(y, isNegative(x) ? Math.PI - angle : angle);
    }

    public static double acos(double cosine) {
        return atan2(Math.sqrt((1 - cosine) * (1 + cosine)), cosine);
    }

    public static double exp(double x) {
        if (!(Math.abs(x) < 750)) {
            return x < 0 ? 0 : x * Double.POSITIVE_INFINITY;
        }
        int doublings = (int) Math.floor(x / LN2_HIGH + 0.5);
        double rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
        double sum = 0;
        for (int n = 14; n >= 0; n--) {
            sum = sum * rest + INVERSE_FACTORIALS[n];
        }
        // In two halves, since the whole power of two may be beyond a double where the result is not.
        return sum * powerOfTwo(doublings / 2) * powerOfTwo(doublings - doublings / 2);
    }

    /** Raises a positive, finite base to any power. The error grows with the result's logarithm. */
    public static double pow(double base, double exponent) {
        return exp(exponent * log(base));
    }

    /** Raises any base to a whole power, from 0. */
    public static double powWhole(double base, int exponent) {
        double result = 1;
        double square = base;
        for (int left = exponent; left > 0; left >>= 1) {
            if ((left & 1) != 0) {
                result *= square;
            }
            square *= square;
        }
        return result;
    }

    /** Returns what is left of {@code x} after the nearest multiple of a positive period, as {@link Math#IEEEremainder}. */
    public static double remainder(double x, double period) {
        double rest = modulo(Math.abs(x), 2 * period);
        // At a tie the even multiple wins, which is why this starts from two periods.
        if (rest > period / 2) {
            rest -= period;
            if (rest >= period / 2) {
                rest -= period;
            }
        }
        return isNegative(x) ? rest * -1 : rest;
    }

    /** Returns exactly what {@code x % divisor} does on a JVM. It is long division, in which no subtraction rounds. */
    public static double modulo(double x, double divisor) {
        double rest = Math.abs(x);
        double unit = Math.abs(divisor);
        if (!(rest <= Double.MAX_VALUE && unit > 0)) {
            return Double.NaN;
        }
        if (rest < unit) {
            return x;
        }
        double multiple = unit;
        while (multiple * 2 <= rest) {
            multiple *= 2;
        }
        for (; multiple >= unit; multiple /= 2) {
            if (rest >= multiple) {
                rest -= multiple;
            }
        }
        return withSignOf(x, rest);
    }

    private static double shiftedSine(double angle, int quarterTurns) {
        double x = Math.abs(angle) <= LARGEST_PLAIN_ANGLE ? angle : modulo(angle, 2 * Math.PI);
        double quarters = Math.floor(x * (2 / Math.PI) + 0.5);
        double rest = x - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_MIDDLE - quarters * QUARTER_TURN_LOW;
        int quadrant = (int) quarters + quarterTurns;
        double square = rest * rest;
        double value = (quadrant & 1) == 0
                ? rest - rest * square * alternatingSeries(square, 3)
                : 1 - square * alternatingSeries(square, 2);
        return (quadrant & 2) == 0 ? value : value * -1;
    }

    /** Returns 1/n! - x/(n + 2)! + x²/(n + 4)! and so on, for n from {@code first}. */
    private static double alternatingSeries(double x, int first) {
        double sum = 0;
        for (int n = first + 14; n >= first; n -= 2) {
            sum = INVERSE_FACTORIALS[n] - x * sum;
        }
        return sum;
    }

    /** Starts from the nearest eighth, so that the series of what is left converges in a few terms. */
    private static double atanUpToOne(double slope) {
        int eighths = (int) (slope * 8 + 0.5);
        double known = eighths / 8.0;
        double rest = (slope - known) / (1 + slope * known);
        return ATAN_OF_EIGHTHS[eighths] + rest * oddSeries(rest * rest * -1, 15);
    }

    private static double log(double x) {
        int exponent = (int) (Double.doubleToLongBits(x * Math.sqrt(2)) >> 52) - 1023;
        double nearOne = x * powerOfTwo(-exponent);
        double ratio = (nearOne - 1) / (nearOne + 1);
        return exponent * LN2_HIGH + (exponent * LN2_LOW + 2 * ratio * oddSeries(ratio * ratio, 23));
    }

    /** Returns 1 + x/3 + x²/5 and so on, up to a last denominator. */
    private static double oddSeries(double x, int last) {
        double sum = 0;
        for (int n = last; n >= 1; n -= 2) {
            sum = 1.0 / n + x * sum;
        }
        return sum;
    }

    private static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((exponent + 1023L) << 52);
    }

    /** Unlike {@code x < 0}, this is true of -0. */
    private static boolean isNegative(double x) {
        return Double.doubleToLongBits(x) < 0;
    }

    private static double withSignOf(double signed, double magnitude) {
        return isNegative(signed) ? magnitude * -1 : magnitude;
    }

    private static double[] inverseFactorials(int count) {
        double[] inverses = new double[count];
        double factorial = 1;
        for (int n = 0; n < count; n++) {
            inverses[n] = 1 / factorial;
            factorial *= n + 1;
        }
        return inverses;
    }
}
