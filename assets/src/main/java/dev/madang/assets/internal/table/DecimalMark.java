package dev.madang.assets.internal.table;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a sheet is known to put before its decimals, which decides whether 1,250 is over a thousand. */
public enum DecimalMark {
    POINT,
    COMMA,
    /** Nothing shows it, but commas part the cells, so a point is taken as a decimal point. */
    PROBABLY_POINT,
    UNKNOWN;

    private static final int MAX_LENGTH = 64;
    private static final Pattern WITH_POINT = pattern('.', ',');
    private static final Pattern WITH_COMMA = pattern(',', '.');

    /** Returns the mark that a number can only have been written with, or else {@link #UNKNOWN}. */
    static DecimalMark shownBy(String text) {
        boolean point = parse(WITH_POINT, text) != null;
        boolean comma = parse(WITH_COMMA, text) != null;
        return point == comma ? UNKNOWN : point ? POINT : COMMA;
    }

    /** Reads a number as a spreadsheet shows it. A percentage is its hundredth. */
    BigDecimal read(String text) {
        BigDecimal point = parse(WITH_POINT, text);
        BigDecimal comma = parse(WITH_COMMA, text);
        if (point == null) {
            if (comma == null) {
                throw new BadValue(Words.quote(text) + " is not a number; write one such as 12 or 0.5, with no unit");
            }
            return comma;
        }
        if (comma == null
                || point.compareTo(comma) == 0
                || this == POINT
                || (this == PROBABLY_POINT && text.contains("."))) {
            return point;
        }
        if (this == COMMA) {
            return comma;
        }
        throw new BadValue(Words.quote(text) + " could be "
                + point.min(comma).stripTrailingZeros().toPlainString()
                + " or " + point.max(comma).toPlainString()
                + "; leave out the thousands separator, or give another number of decimals than three");
    }

    private static Pattern pattern(char decimal, char thousands) {
        return Pattern.compile("(?<sign>[-+−]?)(?=[" + decimal + "]?\\d)"
                + "(?<whole>\\d*|[1-9]\\d{0,2}(?<gap>[" + thousands + "'’\\h])\\d{3}(?:\\k<gap>\\d{3})*(?![eE]))"
                + "(?:[" + decimal + "](?<decimals>\\d*))?(?<exponent>[eE][-+]?\\d{1,3})?(?<percent>\\h?%)?");
    }

    private static @Nullable BigDecimal parse(Pattern pattern, String text) {
        Matcher number = pattern.matcher(text);
        if (text.length() > MAX_LENGTH || !number.matches()) {
            return null;
        }
        String decimals = number.group("decimals");
        String exponent = number.group("exponent");
        BigDecimal value = new BigDecimal("0" + number.group("whole").replaceAll("\\D", "")
                + (decimals == null ? "" : "." + decimals) + (exponent == null ? "" : exponent));
        value = number.group("percent") == null ? value : value.scaleByPowerOfTen(-2);
        return number.group("sign").isEmpty() || number.group("sign").equals("+") ? value : value.negate();
    }
}
