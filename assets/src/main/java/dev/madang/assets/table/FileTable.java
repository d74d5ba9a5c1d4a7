package dev.madang.assets.table;

import dev.madang.UserError;
import dev.madang.assets.Asset;
import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.assets.internal.table.Binder;
import dev.madang.assets.internal.table.Form;
import dev.madang.assets.internal.table.Forms;
import dev.madang.assets.internal.table.Sheet;
import dev.madang.assets.internal.table.ValueHash;
import dev.madang.assets.internal.table.Words;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.registry.Reloadable;
import dev.madang.state.Definition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A table's life: its keys are read at once, its records are made once the game is known, and a reload replaces both. */
final class FileTable<R extends Record> extends Table<R> implements Reloadable {
    /** Guards every change to any table. Tables name each other, so a lock for each could deadlock. */
    private static final Object CHANGES = new Object();

    /** One reading of the file, with a row for each of its entries. */
    private record Version<R extends Record>(Sheet sheet, List<Row<R>> rows, Map<String, Row<R>> byKey) {}

    /** The records of a version, and those of the rows that reloads have removed. */
    private record Values<R extends Record>(Version<R> version, Map<Row<R>, R> records, int fingerprint) {}

    private final Class<R> type;
    private final Form.Fields form;
    private final boolean namesDefinitions;
    private final AssetFile file;
    private final Asset<Sheet> asset;
    /** Each key has one row for good, also if the reading that brought it was refused. */
    private final Map<String, Row<R>> everyRow = new LinkedHashMap<>();

    private volatile @Nullable Version<R> version;
    private volatile @Nullable Values<R> values;
    private volatile @Nullable List<Definition> game;
    private final AtomicInteger reloads = new AtomicInteger();
    /** A reading that was refused. It may only lack a row that another table is about to gain. */
    private @Nullable Version<R> waiting;

    FileTable(String name, Class<R> type, AssetFile file) {
        super(name);
        this.type = type;
        this.file = file;
        form = Forms.of(type);
        namesDefinitions = Forms.namesDefinitions(form);
        asset = file.load(this::read);
        version = versionOf(asset.get());
    }

    @Override
    public List<Row<R>> rows() {
        return current().rows;
    }

    @Override
    public Row<R> row(String key) {
        Row<R> row = find(key);
        if (row != null) {
            return row;
        }
        return members().stream()
                .filter(removed -> Words.caseless(removed.key()).equals(Words.caseless(key)))
                .findFirst()
                .orElseThrow(() -> file.error("it has no row " + Words.quote(key) + "; "
                        + Words.suggest(key, rows().stream().map(Row::key).toList())));
    }

    @Override
    public @Nullable Row<R> find(String key) {
        return current().byKey.get(Words.caseless(key));
    }

    @Override
    public AssetFile file() {
        return file;
    }

    @Override
    public List<Row<R>> members() {
        Values<R> made = values;
        return made == null ? rows() : List.copyOf(made.records.keySet());
    }

    /** Covers the values as they are now, so whoever joins after a reload needs the file as it is now. */
    @Override
    public int fingerprint() {
        return values().fingerprint;
    }

    @Override
    public void link(List<Definition> definitions) {
        game = definitions;
        values();
    }

    @Override
    public int reloads() {
        return reloads.get();
    }

    Class<R> type() {
        return type;
    }

    /** Returns the rows that other files may name, given the tables whose waiting readings are taken in with them. */
    List<Row<R>> rowsAmong(List<FileTable<?>> changing) {
        return (waiting != null && changing.contains(this) ? waiting : current()).rows;
    }

    R recordOf(Row<R> row) {
        if (Thread.holdsLock(CHANGES)) {
            throw new UserError("a record's constructor cannot read the row \"" + row
                    + "\", which may not be made yet; keep the row, and call get() where it is used");
        }
        // Assets that were released are not watched until they are asked for again.
        asset.get();
        R record = values().records.get(row);
        if (record == null) {
            throw file.error("it no longer has the row " + Words.quote(row.key()) + "; put it back");
        }
        return record;
    }

    private Version<R> current() {
        return Objects.requireNonNull(version);
    }

    private Values<R> values() {
        Values<R> made = values;
        if (made != null) {
            return made;
        }
        if (namesDefinitions && game == null) {
            findGame();
        }
        synchronized (CHANGES) {
            made = values;
            if (made == null) {
                made = bind(current(), List.of());
                values = made;
            }
            return made;
        }
    }

    /** Views and tests may ask for a record before any world exists. Building a catalog links each table in it. */
    private void findGame() {
        if (StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("<clinit>")))) {
            throw file.error("a static initializer asks for a row's values, but " + type.getSimpleName()
                    + " names definitions that may not exist yet; keep the row, and call get() where it is used");
        }
        game = new Catalog(type).definitions();
    }

    /** The first reading runs beside the initializer of the game's class, so it calls none of the game's code. */
    private Sheet read(AssetFile source) {
        if (version == null) {
            return Sheet.read(source, form);
        }
        synchronized (CHANGES) {
            waiting = null;
            try {
                Version<R> next = versionOf(Sheet.read(source, form));
                if (values == null) {
                    version = next;
                } else {
                    waiting = next;
                    takeInWhatWaits();
                }
            } catch (AssetError e) {
                warn("Not reloaded", e.line());
            }
            return current().sheet;
        }
    }

    private Version<R> versionOf(Sheet sheet) {
        Map<String, Row<R>> byKey = new LinkedHashMap<>();
        for (Sheet.Entry entry : sheet.entries()) {
            try {
                byKey.put(
                        Words.caseless(entry.key()),
                        everyRow.computeIfAbsent(entry.key(), key -> new Row<>(this, key)));
            } catch (IllegalArgumentException sameHash) {
                throw file.error(entry.place() + ": " + sameHash.getMessage(), sameHash);
            }
        }
        return new Version<>(sheet, List.copyOf(byKey.values()), byKey);
    }

    /** Takes in this reading together with those of other tables, since new rows of two files may name each other. */
    private void takeInWhatWaits() {
        List<FileTable<?>> changing = new ArrayList<>(List.of(this));
        for (Definition definition : definitions()) {
            if (definition instanceof FileTable<?> other && other.waiting != null && !other.equals(this)) {
                changing.add(other);
            }
        }
        List<Runnable> commits = new ArrayList<>();
        while (commits.size() < changing.size()) {
            FileTable<?> table = changing.get(commits.size());
            try {
                commits.add(table.prepare(changing));
            } catch (AssetError e) {
                if (table.equals(this)) {
                    warn("Not reloaded", e.line());
                }
                // The others may have counted on its new rows.
                changing.remove(table);
                commits.clear();
            }
        }
        commits.forEach(Runnable::run);
    }

    private Runnable prepare(List<FileTable<?>> changing) {
        Values<R> next = bind(Objects.requireNonNull(waiting), changing);
        return () -> commit(next);
    }

    private Values<R> bind(Version<R> reading, List<FileTable<?>> changing) {
        GameNames names = new GameNames(this, definitions(), changing);
        Binder binder = new Binder(file, reading.sheet.decimalMark(), names);
        ValueHash hash = new ValueHash(file);
        Values<R> before = values;
        Map<Row<R>, R> records = before == null ? new LinkedHashMap<>() : new LinkedHashMap<>(before.records);
        for (int i = 0; i < reading.rows.size(); i++) {
            Row<R> row = reading.rows.get(i);
            Sheet.Entry entry = reading.sheet.entries().get(i);
            if (names.isTaken(row)) {
                throw file.error(entry.place() + ": another definition is named \"" + row + "\"; rename one");
            }
            R record = type.cast(binder.record(form, entry));
            records.put(row, record);
            hash.addRow(row.key(), form, record);
        }
        return new Values<>(reading, records, hash.value());
    }

    private void commit(Values<R> next) {
        waiting = null;
        if (next.fingerprint == fingerprint()) {
            return;
        }
        List<String> removed = rows().stream()
                .filter(row -> !row.equals(next.version.byKey.get(Words.caseless(row.key()))))
                .map(Row::key)
                .toList();
        // The count rises on both sides of the change, so whoever saw either set of values can tell.
        reloads.incrementAndGet();
        values = next;
        version = next.version;
        reloads.incrementAndGet();
        warn(
                "Reloaded",
                file + ": a server or client in another process needs the same edit, or predictions go wrong and the"
                        + " next join or level is refused; a recording that spans this may not verify");
        if (!removed.isEmpty()) {
            warn(
                    "Removed",
                    file + ": " + Words.some(removed) + "; what holds such a row keeps its last values until the game"
                            + " restarts, and after that a save or a table that names it will not load");
        }
    }

    private List<Definition> definitions() {
        return Objects.requireNonNullElse(game, List.of());
    }

    private static void warn(String outcome, String detail) {
        System.getLogger("dev.madang.assets").log(System.Logger.Level.WARNING, outcome + ": {0}", detail);
    }
}
