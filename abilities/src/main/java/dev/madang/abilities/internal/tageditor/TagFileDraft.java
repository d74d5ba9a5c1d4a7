package dev.madang.abilities.internal.tageditor;

import dev.madang.UserError;
import dev.madang.abilities.Tag;
import dev.madang.abilities.internal.tagfiles.IniRow;
import dev.madang.abilities.internal.tagfiles.TagFile;
import dev.madang.abilities.internal.tagfiles.TagFile.Array;
import dev.madang.abilities.internal.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A tag file that is being changed. Whatever an edit does not concern keeps its bytes. */
final class TagFileDraft {
    private record Row(int line, Array array, String prefix, String value) {}

    private static final String LIST_SECTION = "[/Script/GameplayTags.GameplayTagsList]";
    private static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
    /** It passes over quoted text, where a comment may look like the field. */
    private static final Pattern TAG_FIELD =
            Pattern.compile(QUOTED + "|[(,]\\s*+Tag\\s*+=\\s*+(" + QUOTED + "|[^,)]*+)", Pattern.CASE_INSENSITIVE);

    private static final Pattern AFTER_LINE_END = Pattern.compile("(?<=\n)|(?<=\r)(?!\n)");
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    private final Path file;
    private final byte[] original;
    private final IniEncoding encoding;
    /** Raw, each with its end. */
    private final List<String> lines;

    /** The last line that is not blank in the last section of tags, or -1. */
    private int endOfSection;

    TagFileDraft(Path file) {
        this.file = file;
        // It refuses what is missing, too large or no text.
        TextFile.at(file).read();
        try {
            original = Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UserError(file + ": cannot read it: " + e.getMessage(), e);
        }
        encoding = IniEncoding.of(original);
        String raw = encoding.toRaw(original);
        if (!Arrays.equals(encoding.toFile(raw), original)) {
            throw new UserError(file + ": it ends in the middle of a UTF-16 character; save it again");
        }
        lines = new ArrayList<>(raw.isEmpty() ? List.of() : List.of(AFTER_LINE_END.split(raw)));
    }

    String text() {
        return encoding.decode(String.join("", lines));
    }

    void addTag(Tag tag, String comment) {
        append(Array.TAGS, List.of("(Tag=" + quote(tag.text()) + ",DevComment=" + quote(comment) + ")"));
    }

    void addRedirects(Map<Tag, Tag> renames) {
        append(
                Array.REDIRECTS,
                renames.entrySet().stream()
                        .map(each -> "(OldTagName=" + quote(each.getKey().text()) + ",NewTagName="
                                + quote(each.getValue().text()) + ")")
                        .toList());
    }

    /** Gives each row of a tag its new name. */
    void rename(Map<Tag, Tag> renames) {
        for (Row row : rows()) {
            boolean ofTag = (row.array == Array.TAGS || row.array == Array.RESTRICTED) && !row.prefix.equals("!");
            Tag next = ofTag ? renames.get(parse(row).tag("Tag")) : null;
            if (next != null) {
                lines.set(row.line, withTag(lines.get(row.line), next));
            }
        }
    }

    /** Removes the redirects whose old and new names pass a test. */
    void removeRedirects(BiPredicate<Tag, Tag> unwanted) {
        List<Row> rows = rows();
        for (int i = rows.size() - 1; i >= 0; i--) {
            Row row = rows.get(i);
            if (row.array == Array.REDIRECTS
                    && !row.prefix.equals("!")
                    && unwanted.test(parse(row).tag("OldTagName"), parse(row).tag("NewTagName"))) {
                lines.remove(row.line);
            }
        }
    }

    boolean isChanged() {
        return !Arrays.equals(bytes(), original);
    }

    void requireWritable() {
        if (!Files.isWritable(file)) {
            throw new UserError(file + ": it is read-only; check it out, or change its permissions");
        }
    }

    /** Replaces the file in one step, and keeps its permissions. */
    void save() {
        try {
            Path real = file.toRealPath();
            Path next = Files.createTempFile(real.getParent(), ".madang", ".draft");
            try {
                Files.copy(real, next, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
                Files.write(next, bytes());
                Files.move(next, real, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(next);
            }
        } catch (IOException e) {
            throw new UserError(file + ": cannot write it: " + e, e);
        }
    }

    private byte[] bytes() {
        return encoding.toFile(String.join("", lines));
    }

    /** Puts rows after the last of their kind, with a plus unless that has none. */
    private void append(Array array, List<String> values) {
        Row last = rows().stream()
                .filter(row -> row.array == array)
                .reduce((a, b) -> b)
                .orElse(null);
        String start = (last != null && last.prefix.isEmpty() ? "" : "+") + array.key + "=";
        int at = last != null ? last.line + 1 : endOfSection >= 0 ? endOfSection + 1 : lines.size();
        List<String> added = new ArrayList<>(endOfSection < 0 ? List.of(LIST_SECTION) : List.of());
        values.forEach(value -> added.add(encoding.encode(start + value)));

        String before = at == 0 ? null : lineEndOf(lines.get(at - 1));
        String first = lines.isEmpty() ? null : lineEndOf(lines.get(0));
        String end = before != null ? before : first != null ? first : "\n";
        added.replaceAll(line -> line + end);
        if (at > 0 && before == null) {
            // The file had no last line end, and gets none.
            lines.set(at - 1, lines.get(at - 1) + end);
            String lastAdded = added.get(added.size() - 1);
            added.set(added.size() - 1, lastAdded.substring(0, lastAdded.length() - end.length()));
        }
        lines.addAll(at, added);
    }

    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        boolean inSection = false;
        endOfSection = -1;
        for (int i = 0; i < lines.size(); i++) {
            String line = encoding.decode(lines.get(i)).strip();
            inSection = line.startsWith("[") ? TagFile.SECTION.matcher(line).matches() : inSection;
            endOfSection = inSection && !line.isEmpty() ? i : endOfSection;
            Matcher row = TagFile.ROW.matcher(line);
            if (inSection && row.matches()) {
                for (Array array : Array.values()) {
                    if (array.key.equalsIgnoreCase(row.group(2))) {
                        rows.add(new Row(i, array, row.group(1), row.group(4)));
                    }
                }
            }
        }
        return rows;
    }

    private IniRow parse(Row row) {
        return IniRow.parse(file + ":" + (row.line + 1), row.value);
    }

    private String withTag(String line, Tag tag) {
        for (Matcher field = TAG_FIELD.matcher(line); field.find(); ) {
            if (field.group(1) != null) {
                return line.substring(0, field.start(1))
                        + encoding.encode(quote(tag.text()))
                        + line.substring(field.end(1));
            }
        }
        throw new UserError(file + ": cannot find the name in the row for " + tag.text() + "; rename it by hand");
    }

    private static @Nullable String lineEndOf(String line) {
        Matcher end = LINE_END.matcher(line);
        return end.find() ? end.group() : null;
    }

    private static String quote(String text) {
        return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\p{Cc}", " ") + "\"";
    }
}
