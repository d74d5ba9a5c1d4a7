package dev.madang.abilities.internal.tagfiles;

import dev.madang.UserError;
import dev.madang.abilities.Tag;
import java.util.Map;
import java.util.TreeMap;

/**
 * The value of one row of an Unreal {@code .ini} file, such as {@code (Tag="A.B",DevComment="")}.
 *
 * @param where the file and the line
 * @param fields by name, in any case
 */
public record IniRow(String where, Map<String, String> fields) {
    private static final int MAX_NAME = 1024;

    public static IniRow parse(String where, String value) {
        if (!value.startsWith("(")) {
            throw new UserError(where + ": the value is not in brackets; write it like (Tag=\"A.B\")");
        }
        Map<String, String> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        int start = 1;
        int depth = 0;
        boolean quoted = false;
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (quoted) {
                quoted = c != '"';
                i += c == '\\' ? 1 : 0;
            } else if (c == '"') {
                quoted = true;
            } else if (c == '(') {
                depth++;
            } else if ((c == ')' && --depth == 0) || (c == ',' && depth == 1)) {
                addField(where, value.substring(start, i).strip(), fields);
                start = i + 1;
                if (depth == 0) {
                    String rest = value.substring(start).strip();
                    if (!rest.isEmpty() && !rest.startsWith(";") && !rest.startsWith("#")) {
                        throw new UserError(where + ": there is text after the closing bracket; give it its own line");
                    }
                    return new IniRow(where, fields);
                }
            }
        }
        throw new UserError(where + ": a " + (quoted ? "quote" : "bracket") + " is not closed");
    }

    String optional(String field) {
        return fields.getOrDefault(field, "");
    }

    String required(String field) {
        String value = optional(field).strip();
        if (value.isEmpty() || value.length() > MAX_NAME) {
            throw new UserError(
                    where + ": " + field + (value.isEmpty() ? " is missing or empty" : " is over 1,024 characters"));
        }
        return value;
    }

    public Tag tag(String field) {
        try {
            return Tag.of(required(field));
        } catch (IllegalArgumentException e) {
            throw new UserError(where + ": " + e.getMessage(), e);
        }
    }

    private static void addField(String where, String field, Map<String, String> fields) {
        int equals = field.indexOf('=');
        if (equals > 0) {
            fields.put(
                    field.substring(0, equals).strip(),
                    unquote(field.substring(equals + 1).strip()));
        } else if (!field.isEmpty()) {
            throw new UserError(where + ": a field has no name; write it like Tag=\"A.B\"");
        }
    }

    private static String unquote(String value) {
        if (value.length() < 2 || !value.startsWith("\"") || !value.endsWith("\"")) {
            return value;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < value.length() - 1; i++) {
            char c = value.charAt(i);
            if (c == '\\') {
                char escaped = value.charAt(++i);
                int known = "nrt".indexOf(escaped);
                c = known < 0 ? escaped : "\n\r\t".charAt(known);
            }
            text.append(c);
        }
        return text.toString();
    }
}
