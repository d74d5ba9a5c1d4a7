package dev.madang.inspector.internal;

import dev.madang.UserError;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagEditor;
import dev.madang.abilities.TagTable;
import dev.madang.desktop.Ui;
import dev.madang.internal.registry.Catalog;
import dev.madang.state.Definition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists a game's tags, and adds and renames them in their files. It changes no world, so a client may use it too. */
final class TagPanel {
    private record Source(TagEditor editor, Path file) {}

    /** A tag with no editor is declared in code alone, or in a file that cannot be edited. */
    private record Listed(Tag tag, String comment, @Nullable TagEditor editor) {}

    private static final int ROWS = 9;
    private static final int MOST_CHARACTERS = 1000;

    private final Rows rows;
    private final Ui ui;
    private final List<Source> sources = new ArrayList<>();
    private final List<Listed> all = new ArrayList<>();
    private List<Listed> listed = List.of();
    private boolean loaded;
    private int source;
    private int selected = -1;
    private String filter = "";
    private String name = "";
    private String comment = "";
    private String problem = "";
    private String outcome = "";

    TagPanel(Rows rows) {
        this.rows = rows;
        ui = rows.ui;
    }

    void fill(Catalog catalog) {
        if (!loaded) {
            load(catalog);
        }
        String typed = ui.textField("", filter, 100, rows.texts.get("inspector.tags.find"));
        if (!typed.equals(filter)) {
            filter = typed;
            applyFilter();
        }
        int chosen = ui.list(listed.size(), i -> listed.get(i).tag.text(), selected, ROWS);
        if (chosen != selected && chosen >= 0) {
            name = listed.get(chosen).tag.text();
        }
        selected = chosen;
        if (selected >= 0 && !listed.get(selected).comment.isEmpty()) {
            rows.note(listed.get(selected).comment);
        }
        if (!sources.isEmpty()) {
            fillEditing(catalog);
        } else if (problem.isEmpty()) {
            rows.note(rows.texts.get("inspector.tags.readonly"));
        }
        rows.problem(problem);
        if (!outcome.isEmpty()) {
            rows.note(outcome);
        }
    }

    private void fillEditing(Catalog catalog) {
        name = ui.textField(rows.texts.get("inspector.tags.name"), name, MOST_CHARACTERS, "A.B.C");
        comment = ui.textField(
                rows.texts.get("inspector.tags.comment"),
                comment,
                MOST_CHARACTERS,
                rows.texts.get("inspector.tags.comment.hint"));
        Source target = sources.get(source % sources.size());
        rows.beginNamed(rows.texts.get("inspector.tags.file"));
        source += ui.button(String.valueOf(target.file.getFileName())) ? 1 : 0;
        Listed tag = selected >= 0 ? listed.get(selected) : null;
        TagEditor owner = tag == null ? null : tag.editor;
        ui.row(1, 1);
        ui.enabled(!name.isBlank(), () -> {
            if (ui.button(rows.texts.get("inspector.tags.add"))) {
                change(
                        catalog,
                        rows.texts.get("inspector.tags.added", name),
                        () -> target.editor.add(target.file, name, comment));
            }
        });
        ui.enabled(tag != null && owner != null && !name.equals(tag.tag.text()), () -> {
            if (ui.button(rows.texts.get("inspector.tags.rename")) && tag != null && owner != null) {
                String done = rows.texts.get("inspector.tags.renamed", tag.tag.text());
                change(catalog, done, () -> owner.rename(tag.tag, name));
            }
        });
    }

    private void change(Catalog catalog, String done, Runnable edit) {
        try {
            edit.run();
            outcome = done;
            comment = "";
            load(catalog);
            selected = listed.stream().map(each -> each.tag).toList().indexOf(Tag.of(name.strip()));
        } catch (UserError e) {
            outcome = "";
            problem = e.line();
        }
    }

    private void load(Catalog catalog) {
        loaded = true;
        problem = "";
        sources.clear();
        all.clear();
        Set<Tag> inTables = new HashSet<>();
        for (Definition definition : catalog.definitions()) {
            if (definition instanceof TagTable table) {
                inTables.addAll(table.allTags());
                load(table);
            }
        }
        all.forEach(each -> inTables.add(each.tag));
        for (Definition definition : catalog.definitions()) {
            if (definition instanceof Tag tag && !inTables.contains(tag)) {
                all.add(new Listed(tag, rows.texts.get("inspector.tags.declared"), null));
            }
        }
        all.sort(Comparator.comparing(each -> each.tag.text().replace('.', '\0'), String.CASE_INSENSITIVE_ORDER));
        applyFilter();
    }

    private void load(TagTable table) {
        try {
            TagEditor editor = new TagEditor(table);
            TagTable now = editor.read();
            editor.files().forEach(file -> sources.add(new Source(editor, file)));
            now.allTags().forEach(tag -> all.add(new Listed(tag, now.comment(tag), editor)));
        } catch (UserError e) {
            problem = e.line();
            table.allTags().forEach(tag -> all.add(new Listed(tag, table.comment(tag), null)));
        }
    }

    private void applyFilter() {
        String wanted = filter.strip().toLowerCase(Locale.ROOT);
        listed = all.stream()
                .filter(each -> each.tag.text().toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
        selected = -1;
    }
}
