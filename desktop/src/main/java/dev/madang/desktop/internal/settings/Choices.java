package dev.madang.desktop.internal.settings;

import dev.madang.desktop.internal.store.PlayerFolder;
import dev.madang.desktop.internal.store.SettingsDocument;
import dev.madang.desktop.internal.store.StoredFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the player has changed, as {@code settings.ini} holds it. */
final class Choices implements PlayerFolder.Unsaved {
    static final String SIZE = "size";
    static final String FULLSCREEN = "fullscreen";
    static final String MONITOR = "monitor";
    static final String VSYNC = "vsync";
    static final String MULTISAMPLING = "multisampling";
    static final String LANGUAGE = "language";
    static final String VOLUME = "volume.";
    static final String KEYS = "keys.";

    private final List<Setting<?>> settings = new ArrayList<>();
    private final Map<String, String> stored = new HashMap<>();

    /** A null is a line to remove. */
    private final Map<String, @Nullable String> unsaved = new LinkedHashMap<>();

    private @Nullable StoredFile<SettingsDocument> file;

    void read(PlayerFolder folder) {
        file = folder.file("settings.ini", text -> new SettingsDocument(text, Choices::check));
        if (file != null) {
            stored.putAll(file.read().values());
        }
    }

    /** Watches a setting, and gives it its stored value if there is one. */
    <T> Setting<T> restore(Setting<T> setting) {
        String text = stored.get(SettingsDocument.normalize(setting.name));
        if (text != null) {
            setting.load(text);
        }
        watch(setting);
        return setting;
    }

    void watch(Setting<?> setting) {
        settings.add(setting);
    }

    /** Takes note of what has changed since the last call. */
    void notice(boolean inMenu) {
        for (int i = 0; i < settings.size(); i++) {
            Setting<?> setting = settings.get(i);
            if (setting.takeChange() && (inMenu || !setting.sharedWithGame)) {
                unsaved.put(setting.name, setting.text());
            }
        }
    }

    /** Lets what has changed since the last call hold for this run only. */
    void overlook() {
        settings.forEach(Setting::takeChange);
    }

    void reset() {
        // The game may not have declared these yet.
        stored.keySet().stream().filter(name -> notationOf(name) != null).forEach(name -> unsaved.put(name, null));
        stored.clear();
        for (Setting<?> setting : settings) {
            setting.reset();
            // Its line must be written after the one above, which may spell it otherwise.
            unsaved.remove(setting.name);
            unsaved.put(setting.name, null);
        }
    }

    @Override
    public boolean save() {
        if (unsaved.isEmpty() || file == null || file.update(document -> unsaved.forEach(document::put))) {
            unsaved.clear();
        }
        return unsaved.isEmpty();
    }

    @Override
    public void giveUp() {
        if (file != null) {
            file.reportUnwritable("another process holds the folder's lock");
        }
    }

    private static void check(String name, String value) {
        Notation<?> notation = notationOf(name);
        if (notation != null) {
            var unused = notation.reader().apply(value);
        }
    }

    private static @Nullable Notation<?> notationOf(String name) {
        return switch (name) {
            case SIZE -> Notation.SIZE;
            case FULLSCREEN, VSYNC -> Notation.SWITCH;
            case MONITOR -> Notation.MONITOR;
            case MULTISAMPLING -> Notation.SAMPLES;
            case LANGUAGE -> Notation.LANGUAGE;
            default -> name.startsWith(VOLUME) ? Notation.PERCENT : name.startsWith(KEYS) ? Notation.KEYS : null;
        };
    }
}
