package dev.madang.assets.internal.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.madang.UserError;
import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.math.Color;
import dev.madang.state.Definition;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes records of a sheet's entries. It serves one reading, and is of no use after an error. */
public final class Binder {
    private static final int MAX_ITEMS = 1_000;
    private static final Pattern ITEM_NUMBER = Pattern.compile("0|[1-9]\\d{0,2}");
    private static final Pattern SPACED_DIGITS = Pattern.compile("\\d\\h\\d");

    /** Finds the game's definitions. */
    public interface Names {
        /** Throws a {@link BadValue} unless exactly one fits. */
        Definition find(Form.Reference wanted, String name);
    }

    private final AssetFile file;
    private final Names names;
    private final Map<String, AssetFile> files = new LinkedHashMap<>();
    /** Leads to the value that is being read. An error leaves it as it is, for the message. */
    private final List<String> path = new ArrayList<>();

    private DecimalMark mark;

    public Binder(AssetFile file, DecimalMark mark, Names names) {
        this.file = file;
        this.mark = mark;
        this.names = names;
    }

    /** Throws an {@link AssetError} that gives the row, the component and the remedy. */
    public Object record(Form.Fields form, Sheet.Entry entry) {
        try {
            Map<String, JsonNode> given = byName(form, entry.values());
            Form.Field key = form.byName().get(Sheet.KEY);
            if (key != null && given.put(key.name(), new TextNode(entry.key())) != null) {
                throw new BadValue("its key is what stands in the brackets; remove the line that gives another");
            }
            return construct(form, given);
        } catch (BadValue e) {
            throw file.error(
                    UserError.oneLine(entry.place() + (path.isEmpty() ? "" : ", " + String.join(".", path)) + ": "
                            + e.getMessage()),
                    e);
        }
    }

    /** Returns the items that one cell holds. It stops splitting just past the limit of a list. */
    static List<String> split(String cell) {
        return cell.isEmpty()
                ? List.of()
                : Arrays.stream(cell.split("\\|", MAX_ITEMS + 1))
                        .map(Words::strip)
                        .toList();
    }

    /** Tells whether a list's cell is one such as 100,200 or 1,5, whose writer may have meant two items. */
    static boolean mayBeSeveralNumbers(Form item, String cell, DecimalMark mark) {
        return item instanceof Form.Plain plain
                && plain.isNumber()
                && !cell.contains("|")
                && (SPACED_DIGITS.matcher(cell).find()
                        || (cell.contains(",") && (mark != DecimalMark.COMMA || plain.isWhole())));
    }

    static boolean isItemNumber(String text) {
        return ITEM_NUMBER.matcher(text).matches();
    }

    private Object value(Form form, JsonNode node) {
        if (form instanceof Form.Fields fields) {
            return nested(fields, node);
        } else if (form instanceof Form.Items items) {
            return list(items.item(), node);
        } else if (form instanceof Form.Choice choice) {
            return PlainValues.choice(choice.type(), node);
        } else if (form instanceof Form.Reference wanted) {
            return names.find(wanted, node.isIntegralNumber() ? node.asText() : Words.strip(PlainValues.text(node)));
        }
        return switch ((Form.Plain) form) {
            case TEXT -> PlainValues.text(node);
            case BOOLEAN -> PlainValues.bool(node);
            case FILE -> files.computeIfAbsent(PlainValues.text(node), this::resolve);
            default -> PlainValues.number((Form.Plain) form, node, mark);
        };
    }

    private AssetFile resolve(String reference) {
        try {
            return file.resolve(reference);
        } catch (AssetError e) {
            throw new BadValue(Objects.requireNonNullElse(e.getCause(), e).getMessage()
                    + " (a path starts at the table's folder)");
        }
    }

    private Object nested(Form.Fields form, JsonNode node) {
        if (node.isObject()) {
            return construct(form, byName(form, node));
        }
        List<String> parts = form.names();
        if (form.type() == Color.class && node.isTextual()) {
            return PlainValues.colour(Words.strip(node.asText()));
        }
        List<JsonNode> numbers = form.isVector() ? List.copyOf(items(node).values()) : List.of();
        if (!form.isVector() || numbers.size() != parts.size()) {
            throw new BadValue(PlainValues.describe(node) + " is not a "
                    + form.type().getSimpleName() + "; give "
                    + Words.some(parts.stream()
                            .map(part -> String.join(".", path) + "." + part)
                            .toList())
                    + (form.isVector() ? ", or " + parts.size() + " numbers with | between them" : ""));
        }
        Map<String, JsonNode> given = new LinkedHashMap<>();
        for (int i = 0; i < parts.size(); i++) {
            given.put(parts.get(i), numbers.get(i));
        }
        return construct(form, given);
    }

    private List<Object> list(Form item, JsonNode node) {
        if (node.isTextual() && mayBeSeveralNumbers(item, node.asText(), mark)) {
            throw new BadValue(PlainValues.describe(node)
                    + " could be one number or several; put | between several, and write one with no comma or space");
        }
        List<Object> values = new ArrayList<>();
        items(node).forEach((number, each) -> {
            path.add(number);
            values.add(value(item, each));
            path.remove(path.size() - 1);
        });
        return List.copyOf(values);
    }

    /** Returns the items of an array, a cell or numbered columns, in order, by the numbers that messages give them. */
    private static Map<String, JsonNode> items(JsonNode node) {
        Map<String, JsonNode> items = new LinkedHashMap<>();
        if (node.isObject()) {
            if (!node.properties().stream().allMatch(item -> isItemNumber(item.getKey()))) {
                throw new BadValue("it needs a list, not a table; put [ ] around it, or double the heading's brackets");
            }
            node.properties().stream()
                    .sorted(Comparator.comparingInt(item -> Integer.parseInt(item.getKey())))
                    .forEach(item -> items.put(item.getKey(), item.getValue()));
            return items;
        }
        List<JsonNode> listed = new ArrayList<>();
        if (node.isArray()) {
            node.forEach(listed::add);
        } else if (node.isTextual()) {
            split(node.asText()).forEach(text -> listed.add(new TextNode(text)));
        } else {
            listed.add(node);
        }
        if (listed.size() > MAX_ITEMS) {
            throw new BadValue("it is over the limit of 1,000 items; shorten it");
        }
        listed.forEach(item -> items.put(String.valueOf(items.size() + 1), item));
        return items;
    }

    private static Map<String, JsonNode> byName(Form.Fields form, JsonNode table) {
        Map<String, JsonNode> given = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : table.properties()) {
            String name = form.field(entry.getKey()).name();
            if (given.put(name, entry.getValue()) != null) {
                throw new BadValue(Words.quote(name) + " is given twice; keep one");
            }
        }
        return given;
    }

    private Object construct(Form.Fields form, Map<String, JsonNode> given) {
        List<@Nullable Object> arguments = new ArrayList<>();
        for (Form.Field field : form.byName().values()) {
            path.add(field.name());
            JsonNode node = given.get(field.name());
            arguments.add(node == null ? leftOut(field) : value(field.form(), node));
            path.remove(path.size() - 1);
        }
        try {
            return form.constructor().newInstance(arguments.toArray());
        } catch (InvocationTargetException e) {
            Throwable refusal = Objects.requireNonNullElse(e.getCause(), e);
            throw new BadValue(form.type().getSimpleName() + " refuses it: "
                    + Objects.requireNonNullElse(refusal.getMessage(), refusal.toString()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + form.type().getName(), e);
        }
    }

    private @Nullable Object leftOut(Form.Field field) {
        String fallback = field.fallback();
        if (fallback != null) {
            DecimalMark sheets = mark;
            mark = DecimalMark.POINT;
            try {
                return value(field.form(), new TextNode(fallback));
            } catch (BadValue e) {
                throw new BadValue("in its @Default, " + e.getMessage());
            } finally {
                mark = sheets;
            }
        } else if (field.nullable()) {
            return null;
        } else if (field.form() instanceof Form.Items) {
            return List.of();
        } else if (field.form() instanceof Form.Fields fields && !fields.isVector()) {
            return value(fields, JsonNodeFactory.instance.objectNode());
        }
        throw new BadValue("it has no value; give one, or mark the component @Default or @Nullable");
    }
}
