package dev.madang.desktop.internal.backend.reload;

import dev.madang.UserError;
import dev.madang.assets.Asset;
import dev.madang.assets.AssetFile;
import dev.madang.assets.Assets;
import dev.madang.assets.model.Clips;
import dev.madang.assets.model.Scenery;
import dev.madang.assets.table.Table;
import dev.madang.internal.registry.Registry;
import dev.madang.internal.registry.Role;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that a game keeps in static fields, which is where rules keep them, since a file is not state. The
 * annotation processor lists the classes, as it does for definitions. Main thread only.
 */
final class KeptAssets {

    /** The processor goes by the same names. */
    private static final Pattern TYPES = Pattern.compile(
            "\\bdev\\.madang\\.assets\\.(Asset|Assets|AssetFile|model\\.(Clips|Scenery)|table\\.Table)\\b");

    private final List<Field> fields = new ArrayList<>();

    KeptAssets(Class<?> game) {
        Registry registry = Registry.of(game);
        for (String name : registry.classNames(Role.ASSETS)) {
            try {
                for (Field field : registry.load(name, true).getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers())
                            && TYPES.matcher(field.getGenericType().getTypeName())
                                    .find()
                            && field.trySetAccessible()) {
                        fields.add(field);
                    }
                }
            } catch (LinkageError e) {
                // The game may never use this class, so its mistake is not ours to end the game with.
                String cause = UserError.oneLine(String.valueOf(Objects.requireNonNullElse(e.getCause(), e)));
                System.getLogger("dev.madang.assets")
                        .log(System.Logger.Level.WARNING, "The files of {0} are not watched: {1}", name, cause);
            }
        }
    }

    /** Has the window's assets adopt each file that is kept, and returns the whole sets of assets that are. */
    List<Assets> find(Assets window) {
        List<Assets> found = new ArrayList<>();
        for (Field field : fields) {
            try {
                collect(field.get(null), window, found);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException("Cannot read " + field, e);
            }
        }
        return found;
    }

    private static void collect(@Nullable Object value, Assets window, List<Assets> found) {
        if (value instanceof Assets assets) {
            found.add(assets);
        } else if (value instanceof AssetFile file) {
            window.adopt(file);
        } else if (value instanceof Asset<?> asset) {
            window.adopt(asset.file());
        } else if (value instanceof Clips clips) {
            window.adopt(clips.file());
        } else if (value instanceof Scenery scenery) {
            window.adopt(scenery.file());
        } else if (value instanceof Table<?> table) {
            window.adopt(table.file());
        } else if (value instanceof Map<?, ?> map) {
            collect(map.values(), window, found);
        } else if (value instanceof Collection<?> items) {
            collect(items.toArray(), window, found);
        } else if (value instanceof Object[] array) {
            for (Object item : array) {
                collect(item, window, found);
            }
        }
    }
}
