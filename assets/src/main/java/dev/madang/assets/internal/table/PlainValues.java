package dev.madang.assets.internal.table;

import com.fasterxml.jackson.databind.JsonNode;
import dev.madang.math.Color;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the values that have no parts, from TOML's own types or from the text of a cell. */
final class PlainValues {
    /** A spreadsheet saves these in its user's language. */
    private static final List<String> TRUE =
            List.of("true", "yes", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero");

    private static final List<String> FALSE = List.of("false", "no", "0", "falsch", "faux", "falso");
    private static final Pattern HEX_COLOUR = Pattern.compile("#(\\p{XDigit}{2}){3,4}");

    private PlainValues() {}

    static String text(JsonNode node) {
        if (!node.isTextual()) {
            throw new BadValue("it needs text, not " + describe(node) + "; put it in quotes");
        }
        return node.asText();
    }

    static boolean bool(JsonNode node) {
        String word = Words.caseless(Words.strip(node.asText()));
        if (!TRUE.contains(word) && !FALSE.contains(word)) {
            throw new BadValue(describe(node) + " is not true or false; write one of those, or 1 or 0");
        }
        return TRUE.contains(word);
    }

    static Object choice(Class<?> type, JsonNode node) {
        String name = text(node);
        List<Enum<?>> all = Arrays.stream(type.getEnumConstants())
                .<Enum<?>>map(constant -> (Enum<?>) constant)
                .toList();
        String folded = Words.fold(name);
        List<Enum<?>> alike = all.stream()
                .filter(constant -> Words.fold(constant.name()).equals(folded))
                .toList();
        return alike.stream()
                .filter(constant -> alike.size() == 1 || constant.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadValue("there is no " + type.getSimpleName() + " named " + Words.quote(name)
                        + "; "
                        + Words.suggest(name, all.stream().map(Enum::name).toList())));
    }

    static Color colour(String text) {
        if (!HEX_COLOUR.matcher(text).matches()) {
            throw new BadValue(Words.quote(text) + " is not a colour; write #RRGGBB or #RRGGBBAA");
        }
        Color opaque = Color.hex(Integer.parseInt(text.substring(1, 7), 16));
        return text.length() == 7 ? opaque : opaque.withAlpha(Integer.parseInt(text.substring(7), 16) / 255f);
    }

    static Object number(Form.Plain type, JsonNode node, DecimalMark mark) {
        if (!node.isTextual() && (!node.isNumber() || (node.isDouble() && !Double.isFinite(node.doubleValue())))) {
            throw new BadValue(describe(node) + " is not a number; write one such as 12 or 0.5");
        }
        BigDecimal value = node.isTextual() ? mark.read(Words.strip(node.asText())) : node.decimalValue();
        if (!type.isWhole()) {
            // Unlike BigDecimal's own conversions, parsing rounds alike in every JDK.
            Number rounded = type == Form.Plain.FLOAT
                    ? (Number) Float.valueOf(value.toString())
                    : (Number) Double.valueOf(value.toString());
            if (Double.isInfinite(rounded.doubleValue())) {
                throw new BadValue(describe(node) + " is too large; write a smaller number");
            }
            return rounded;
        }
        // 100% would be 1, and a spreadsheet drops digits when it shows an exponent.
        if (node.isTextual() && node.asText().chars().anyMatch(c -> c == '%' || c == 'e' || c == 'E')) {
            throw new BadValue(describe(node) + " must be a whole number; write all its digits, with no % or exponent");
        }
        try {
            return switch (type) {
                case BYTE -> value.byteValueExact();
                case SHORT -> value.shortValueExact();
                case INT -> value.intValueExact();
                default -> value.longValueExact();
            };
        } catch (ArithmeticException e) {
            long most = switch (type) {
                case BYTE -> Byte.MAX_VALUE;
                case SHORT -> Short.MAX_VALUE;
                case INT -> Integer.MAX_VALUE;
                default -> Long.MAX_VALUE;
            };
            throw new BadValue(
                    describe(node) + " does not fit; write a whole number from " + (-most - 1) + " to " + most);
        }
    }

    static String describe(JsonNode node) {
        return node.isArray() ? "a list" : node.isObject() ? "a table" : Words.quote(node.asText());
    }
}
