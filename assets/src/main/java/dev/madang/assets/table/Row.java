package dev.madang.assets.table;

import dev.madang.UserError;
import dev.madang.state.Definition;
import java.util.List;

/**
 * One row of a {@link Table}. State can hold it in a field, and saves and sends its name, such as {@code spells.fireball}.
 * It stays the same object when the file is reloaded, so keep the row and not its record. Any thread.
 */
public final class Row<R extends Record> extends Definition {
    private final FileTable<R> table;
    private final String key;

    Row(FileTable<R> table, String key) {
        super(table + "." + key);
        this.table = table;
        this.key = key;
    }

    /** Returns what the file calls it, such as {@code fireball}. */
    public String key() {
        return key;
    }

    /**
     * Returns its values as they are now, and allocates nothing. A row that a reload has removed keeps its last ones.
     *
     * @throws UserError if the file has a mistake and no game has started yet; or if the record names definitions, and a
     *     static initializer asks before they all exist
     */
    public R get() {
        return table.recordOf(this);
    }

    /** Returns its table, so that a game which holds one row is checked against them all. */
    @Override
    public List<Table<R>> members() {
        return List.of(table);
    }
}
