package dev.madang.assets.internal.table;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.madang.UserError;
import dev.madang.assets.AssetFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a TOML file in which each table at the top is a row. */
final class TomlSheet {
    private TomlSheet() {}

    static Sheet read(AssetFile file) {
        JsonNode root = parse(file);
        Sheet.checkRowCount(file, root.size());
        List<Sheet.Entry> entries = new ArrayList<>();
        for (Map.Entry<String, JsonNode> row : root.properties()) {
            if (!row.getValue().isObject()) {
                throw file.error(Words.quote(row.getKey())
                        + " is not a row; start each row with its key in single brackets, such as [fireball]");
            }
            entries.add(new Sheet.Entry(Words.strip(row.getKey()), 0, row.getValue()));
        }
        return new Sheet(entries, DecimalMark.UNKNOWN);
    }

    private static JsonNode parse(AssetFile file) {
        try {
            return new TomlMapper().readTree(TableText.read(file));
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw file.error(
                    (at == null ? "" : "line " + at.getLineNr() + ": ") + "this is not TOML ("
                            + UserError.oneLine(Words.shorten(e.getOriginalMessage()))
                            + "); write each key once, as in damage = 1.5 or name = \"text\"",
                    e);
        }
    }
}
