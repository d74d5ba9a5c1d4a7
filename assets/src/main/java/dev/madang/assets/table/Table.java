package dev.madang.assets.table;

import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.state.Definition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Java records that a designer keeps in a CSV or TOML file, each under a key. Keep it in a {@code static final} field. Each
 * peer then reads its own copy of the file, only the names of {@linkplain Row rows} cross the network, and a client with
 * other values is refused. A game with a window reloads it when it is saved. Server and client; any thread.
 *
 * <pre>{@code
 * static final Table<Spell> SPELLS =
 *         Table.read("spells", Spell.class, Assets.beside(Spells.class).file("spells.csv"));
 * }</pre>
 *
 * <p>A component is a number, a boolean, a string, an enum, a colour, a vector, another record, a {@code List}, a {@link
 * Row}, any other {@link Definition} or an {@link AssetFile}. A row may leave out one that is a list, is {@code @Nullable} or
 * has a {@link Default}. The record's constructor refuses a row by throwing.
 */
public abstract sealed class Table<R extends Record> extends Definition permits FileTable {
    Table(String name) {
        super(name);
    }

    /**
     * Reads the keys of a file now, of up to 4 MB and 5,000 rows. The records are made when the game starts or when one is
     * first asked for, so they may name definitions and tables that are declared later.
     *
     * @param name unique in the game; saves refer to it
     * @param file ends in {@code .toml}, or for a sheet in {@code .csv}, {@code .tsv} or {@code .txt}
     * @throws AssetError for a mistake, as one line that gives the file, the row and the remedy
     * @throws IllegalArgumentException if a file cannot give one of the record's components
     */
    public static <R extends Record> Table<R> read(String name, Class<R> type, AssetFile file) {
        return new FileTable<>(name, type, file);
    }

    /** Returns the rows that the file has now, in its order. The list never changes, so ask again after a reload. */
    public abstract List<Row<R>> rows();

    /**
     * Returns the row with a key, in any letter case. One that a reload has removed is still found, since code may name it.
     *
     * @throws AssetError if there is none; it suggests the nearest
     */
    public abstract Row<R> row(String key);

    /** Returns the row that the file now has for a key, in any letter case; or null. */
    public abstract @Nullable Row<R> find(String key);

    /** Returns the file that it is read from. */
    public abstract AssetFile file();
}
