package dev.madang.assets.internal.table;

import com.fasterxml.jackson.databind.JsonNode;
import dev.madang.assets.AssetFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A table's file as it is written, before any value has a Java type. */
public record Sheet(List<Entry> entries, DecimalMark decimalMark) {
    /** The column that holds the keys. A record's component of this name is given the key. */
    static final String KEY = "key";

    /** Each client is sent the name of every row as it joins. */
    private static final int MAX_ROWS = 5_000;

    private static final Pattern VALID_KEY = Pattern.compile("[\\p{L}\\p{M}\\p{N}_.' -]{1,64}");

    /**
     * One row.
     *
     * @param line counts from 1, or is 0 if the parser does not tell
     */
    public record Entry(String key, int line, JsonNode values) {
        public String place() {
            return (line > 0 ? "line " + line + ", " : "") + "row " + Words.quote(key);
        }
    }

    public static Sheet read(AssetFile file, Form.Fields form) {
        String name = file.name().toLowerCase(Locale.ROOT);
        Sheet sheet = switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "toml" -> TomlSheet.read(file);
            case "csv", "tsv", "txt" -> CsvSheet.read(file, form);
            default -> throw file.error("a table's file ends in .toml, .csv, .tsv or .txt; save it as CSV UTF-8");
        };
        sheet.checkKeys(file);
        return sheet;
    }

    static void checkRowCount(AssetFile file, int rows) {
        if (rows > MAX_ROWS) {
            throw file.error("it is over the limit of 5,000 rows; split it into several tables");
        }
    }

    private void checkKeys(AssetFile file) {
        // A file is also empty for a moment while it is saved, which must not remove every row.
        if (entries.isEmpty()) {
            throw file.error("it has no rows; add one");
        }
        Map<String, Entry> seen = new LinkedHashMap<>();
        for (Entry entry : entries) {
            if (!VALID_KEY.matcher(entry.key).matches()) {
                throw file.error(
                        entry.place() + ": a row needs a key; give it 1 to 64 letters, digits, spaces or _ - . '");
            }
            Entry earlier = seen.put(Words.caseless(entry.key), entry);
            if (earlier != null) {
                throw file.error(entry.place() + ": " + earlier.place() + " has the same key; rename one");
            }
        }
    }
}
