package dev.madang.abilities;

import dev.madang.UserError;
import dev.madang.abilities.internal.tageditor.TagFileEditor;
import dev.madang.abilities.internal.tagfiles.TagTableInputs;
import java.nio.file.Path;
import java.util.List;

/**
 * A tool that adds and renames tags in the {@code .ini} files of a {@link TagTable}, and keeps every other byte of them.
 * The inspector uses it during development; a running game never loads it.
 *
 * <p>Each call reads the files anew, and writes only if the whole table would still load. Otherwise it throws a {@link
 * UserError} of one line that names the cause. The table itself stays as it was until the game starts again.
 */
public final class TagEditor {
    private final TagTableInputs inputs;
    private final TagFileEditor editor;

    /** Makes an editor of the files that a table was read from. It opens none yet. */
    public TagEditor(TagTable table) {
        inputs = table.inputs;
        editor = new TagFileEditor(inputs);
    }

    /**
     * Returns the files that tags can be added to. A resource is found in the folder {@code -Dmadang.resources}.
     *
     * @throws UserError if the table reads a resource that is not in that folder
     */
    public List<Path> files() {
        return editor.files();
    }

    /** Returns the table as its files have it now. */
    public TagTable read() {
        return new TagTable(new TagTableInputs(inputs.name(), List.of(), List.of(), List.of()), editor.read());
    }

    /**
     * Adds a row to one of the {@link #files}.
     *
     * @param comment becomes the row's {@code DevComment}, and may be empty
     * @throws UserError if the name is not valid, is taken, or is a former name that a redirect still has
     */
    public void add(Path file, String name, String comment) {
        editor.add(file, name, comment);
    }

    /**
     * Renames a tag and its descendants, and adds a redirect for each, so that saves and replays still open.
     *
     * @throws UserError if a new name is or was another tag's, or one of the tags is declared in code
     */
    public void rename(Tag tag, String newName) {
        editor.rename(tag, newName);
    }
}
