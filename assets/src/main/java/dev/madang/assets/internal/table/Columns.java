package dev.madang.assets.internal.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.madang.assets.AssetFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Matches a sheet's columns to a record's components. A name such as {@code drops.1.chance} leads into lists and records. */
final class Columns {
    /** What a spreadsheet saves for a formula that failed, or for a number that its column is too narrow to show. */
    private static final Pattern FORMULA_ERROR =
            Pattern.compile("#(N/A|NV|NAME\\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|WERT|BEZUG)!|###+)");

    private record Column(List<String> path, Form form) {
        String name() {
            return String.join(".", path);
        }
    }

    private final AssetFile file;
    private final List<String> names;
    private final int keyIndex;
    private final Map<Integer, Column> byIndex = new LinkedHashMap<>();

    Columns(AssetFile file, Form.Fields form, CsvSheet.Line header) {
        this.file = file;
        names = header.cells();
        List<String> folded = names.stream().map(Words::fold).toList();
        keyIndex = folded.indexOf(Sheet.KEY);
        if (keyIndex < 0) {
            throw file.error("line " + header.number() + ": no column is named \"key\" among " + Words.some(names)
                    + "; start the sheet with the columns' names, parted by commas, semicolons or tabs");
        }
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            if (i == keyIndex || name.isEmpty() || name.startsWith("#")) {
                continue;
            }
            try {
                Column column = folded.get(i).equals(Sheet.KEY) ? null : resolve(form, name);
                if (column == null || byIndex.containsValue(column)) {
                    throw new BadValue("there are two such columns; keep one");
                }
                byIndex.put(i, column);
            } catch (BadValue e) {
                throw file.error("line " + header.number() + ", column " + Words.quote(name) + ": " + e.getMessage()
                        + " (a column of notes has a # before its name)");
            }
        }
    }

    /** Returns the texts in a row that must each be one number. */
    Stream<String> numbersIn(CsvSheet.Line row) {
        return byIndex.entrySet().stream().flatMap(column -> {
            Form form = column.getValue().form;
            String cell = cell(row, column.getKey());
            boolean unclear = form instanceof Form.Items items
                    && Binder.mayBeSeveralNumbers(items.item(), cell, DecimalMark.UNKNOWN);
            return holdsNumbers(form) && !unclear ? Binder.split(cell).stream() : Stream.empty();
        });
    }

    Sheet.Entry entry(CsvSheet.Line row) {
        ObjectNode values = JsonNodeFactory.instance.objectNode();
        Sheet.Entry entry = new Sheet.Entry(cell(row, keyIndex), row.number(), values);
        for (int i = 0; i < row.cells().size(); i++) {
            String cell = row.cells().get(i);
            Column column = byIndex.get(i);
            if (cell.isEmpty()) {
                continue;
            }
            if (i >= names.size() || names.get(i).isEmpty()) {
                throw file.error(entry.place() + ": column " + (i + 1) + " has " + Words.quote(cell)
                        + " and no name; name it, with a # in front if it holds notes");
            }
            if (column != null && FORMULA_ERROR.matcher(cell).matches()) {
                throw file.error(entry.place() + ", " + column.name() + ": " + Words.quote(cell)
                        + " is a spreadsheet's error; mend the cell, and save it again");
            }
            if (column != null && !put(values, column.path, cell)) {
                throw file.error(
                        entry.place() + ", " + column.name() + ": it is given both whole and in parts; keep one");
            }
        }
        return entry;
    }

    private static String cell(CsvSheet.Line row, int index) {
        return index < row.cells().size() ? row.cells().get(index) : "";
    }

    private static boolean put(ObjectNode values, List<String> path, String cell) {
        String name = path.get(0);
        JsonNode present = values.get(name);
        if (path.size() == 1) {
            values.put(name, cell);
            return present == null;
        }
        return (present == null || present.isObject())
                && put(values.withObjectProperty(name), path.subList(1, path.size()), cell);
    }

    private static Column resolve(Form.Fields record, String name) {
        List<String> path = new ArrayList<>();
        Form form = record;
        for (String part : name.split("\\.", -1)) {
            if (form instanceof Form.Fields fields) {
                Form.Field field = fields.field(part);
                path.add(field.name());
                form = field.form();
            } else if (form instanceof Form.Items items && Binder.isItemNumber(part.strip())) {
                path.add(part.strip());
                form = items.item();
            } else {
                String whole = String.join(".", path);
                throw new BadValue(
                        form instanceof Form.Items
                                ? whole + " is a list; number its items, as in " + whole + ".1"
                                : whole + " has no parts; name the column " + whole);
            }
        }
        return new Column(path, form);
    }

    private static boolean holdsNumbers(Form form) {
        return (form instanceof Form.Plain plain && plain.isNumber())
                || (form instanceof Form.Fields fields && fields.isVector())
                || (form instanceof Form.Items items && holdsNumbers(items.item()));
    }
}
