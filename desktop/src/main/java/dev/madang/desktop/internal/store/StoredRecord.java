package dev.madang.desktop.internal.store;

import com.fasterxml.jackson.databind.JsonNode;
import dev.madang.desktop.settings.Stored;
import org.jspecify.annotations.Nullable;

/** A game's record, which is read at its first use. */
final class StoredRecord<T extends Record> implements Stored<T>, PlayerFolder.Unsaved {
    private final PlayerFolder folder;
    private final String fileName;
    private final T defaults;
    private final JsonNode defaultJson;
    private @Nullable StoredFile<RecordDocument> file;
    private @Nullable T value;

    /** The record as it was last read or written. A copy, since a game may change a list of it in place. */
    private JsonNode saved;

    private boolean touched;
    private boolean cleared;

    StoredRecord(PlayerFolder folder, String fileName, T defaults) {
        this.folder = folder;
        this.fileName = fileName;
        this.defaults = defaults;
        try {
            defaultJson = RecordJson.write(defaults);
            RecordJson.read(defaultJson, defaults);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    defaults.getClass().getName() + " cannot be stored; give it only numbers, booleans, strings, enums,"
                            + " records, lists, sets and maps (" + e.getMessage() + ")",
                    e);
        }
        saved = defaultJson;
    }

    @Override
    public T get() {
        if (value == null) {
            file = folder.file(fileName, text -> new RecordDocument(text, defaults));
            value = file == null ? freshDefaults() : read(file.read().data, freshDefaults());
            saved = RecordJson.write(value);
        }
        return value;
    }

    @Override
    public void set(T next) {
        get();
        value = next;
        touched = true;
    }

    @Override
    public void reset() {
        set(freshDefaults());
        saved = defaultJson;
        cleared = true;
    }

    @Override
    public boolean save() {
        if (!touched || file == null) {
            return true;
        }
        JsonNode now;
        try {
            now = RecordJson.write(get());
        } catch (IllegalArgumentException e) {
            file.reportUnwritable(String.valueOf(e.getMessage()));
            return true;
        }
        if ((cleared || !now.equals(saved)) && !file.update(document -> copyInto(document, now))) {
            return false;
        }
        saved = now;
        touched = false;
        cleared = false;
        return true;
    }

    @Override
    public void giveUp() {
        if (file != null) {
            file.reportUnwritable("another process holds the folder's lock");
        }
    }

    private void copyInto(RecordDocument document, JsonNode now) {
        if (cleared) {
            RecordJson.removeFields(defaults, document.data);
        }
        RecordJson.copyChanges(defaults, saved, now, document.data);
    }

    private T freshDefaults() {
        return read(defaultJson, defaults);
    }

    @SuppressWarnings("unchecked")
    private T read(JsonNode json, T otherwise) {
        return (T) RecordJson.read(json, otherwise);
    }
}
