package dev.madang.assets.internal.table;

import dev.madang.assets.AssetFile;
import dev.madang.internal.math.Hashing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sums up a table's keys and records, alike on every JVM and however the file spells them. */
public final class ValueHash {
    private final String tableName;
    private long hash;

    public ValueHash(AssetFile table) {
        tableName = table.name().replace('\\', '/');
    }

    public void addRow(String key, Form.Fields form, Record record) {
        mix(key);
        add(form, record);
    }

    public int value() {
        return Long.hashCode(hash);
    }

    private void add(Form form, @Nullable Object value) {
        mix(value == null ? 0 : 1);
        if (value == null) {
            return;
        }
        if (form instanceof Form.Fields fields) {
            for (Form.Field field : fields.byName().values()) {
                mix(field.name());
                add(field.form(), component(field, value));
            }
        } else if (form instanceof Form.Items items) {
            mix(((List<?>) value).size());
            ((List<?>) value).forEach(item -> add(items.item(), item));
        } else if (value instanceof Float || value instanceof Double) {
            mix(Double.doubleToLongBits(((Number) value).doubleValue()));
        } else if (value instanceof Enum<?> constant) {
            mix(constant.name());
        } else if (value instanceof AssetFile file) {
            mix(Words.caseless(pathFromTable(file)));
        } else {
            mix(value.toString());
        }
    }

    /** Leaves out the folders that it shares with the table, since peers may keep both anywhere. */
    private String pathFromTable(AssetFile file) {
        String name = file.name().replace('\\', '/');
        int start = 0;
        int slash = name.indexOf('/');
        while (slash >= 0 && tableName.regionMatches(0, name, 0, slash + 1)) {
            start = slash + 1;
            slash = name.indexOf('/', start);
        }
        return "../".repeat((int)
                        tableName.chars().skip(start).filter(c -> c == '/').count())
                + name.substring(start);
    }

    private static @Nullable Object component(Form.Field field, Object record) {
        try {
            return field.accessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot read " + field.accessor(), e);
        }
    }

    private void mix(String text) {
        mix(text.length());
        for (int i = 0; i < text.length(); i++) {
            mix(text.charAt(i));
        }
    }

    private void mix(long value) {
        hash = Hashing.mix(hash + value + 1);
    }
}
