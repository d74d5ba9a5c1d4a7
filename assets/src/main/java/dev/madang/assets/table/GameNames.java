package dev.madang.assets.table;

import dev.madang.assets.internal.table.BadValue;
import dev.madang.assets.internal.table.Binder;
import dev.madang.assets.internal.table.Form;
import dev.madang.assets.internal.table.Words;
import dev.madang.state.Definition;
import dev.madang.state.Name;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the rows and other definitions that one reading of a table names. */
final class GameNames implements Binder.Names {
    private record Candidate(String spelling, Definition definition) {}

    private final FileTable<?> own;
    private final List<FileTable<?>> changing;
    private final Set<FileTable<?>> tables = new LinkedHashSet<>();
    private final Map<Name, Definition> game = new LinkedHashMap<>();
    private final Map<Form.Reference, Map<String, List<Candidate>>> indexes = new LinkedHashMap<>();

    GameNames(FileTable<?> own, List<Definition> definitions, List<FileTable<?>> changing) {
        this.own = own;
        this.changing = changing;
        tables.add(own);
        for (Definition definition : definitions) {
            game.put(definition.name(), definition);
            if (definition instanceof FileTable<?> table) {
                tables.add(table);
            }
        }
    }

    /** Tells whether something other than a row has a row's name. */
    boolean isTaken(Row<?> row) {
        Definition holder = game.get(row.name());
        return holder != null && !(holder instanceof Row);
    }

    @Override
    public Definition find(Form.Reference wanted, String name) {
        Map<String, List<Candidate>> index = indexes.computeIfAbsent(wanted, this::index);
        List<Candidate> found = index.getOrDefault(Words.caseless(unmarked(name)), List.of());
        if (found.isEmpty()) {
            List<String> names =
                    index.values().stream().map(same -> same.get(0).spelling).toList();
            throw new BadValue("there is no " + wanted.describe() + " named " + Words.quote(name) + "; "
                    + (names.isEmpty() ? "keep one in a static final field" : Words.suggest(name, names)));
        }
        if (found.size() == 1) {
            return found.get(0).definition;
        }
        for (Candidate candidate : found) {
            Definition definition = candidate.definition;
            if (definition.toString().equals(name)
                    || (definition instanceof Row<?> row && row.members().contains(own))) {
                return definition;
            }
        }
        throw new BadValue(Words.quote(name) + " could be "
                + Words.some(
                        found.stream().map(each -> each.definition.toString()).toList())
                + "; write one of those");
    }

    private Map<String, List<Candidate>> index(Form.Reference wanted) {
        Map<String, List<Candidate>> index = new LinkedHashMap<>();
        for (FileTable<?> table : tables) {
            if (wanted.kind().isAssignableFrom(Row.class) && wanted.rowType().isAssignableFrom(table.type())) {
                for (Row<?> row : table.rowsAmong(changing)) {
                    add(index, row.key(), row);
                    add(index, row.toString(), row);
                }
            }
        }
        for (Definition definition : game.values()) {
            if (wanted.kind().isInstance(definition) && !(definition instanceof Row)) {
                add(index, unmarked(definition.toString()), definition);
            }
        }
        return index;
    }

    private static void add(Map<String, List<Candidate>> index, String spelling, Definition definition) {
        index.computeIfAbsent(Words.caseless(spelling), unused -> new ArrayList<>())
                .add(new Candidate(spelling, definition));
    }

    /** A tag's name as a definition starts with a #, which nobody writes. */
    private static String unmarked(String name) {
        return name.startsWith("#") ? name.substring(1) : name;
    }
}
