package dev.madang.abilities.internal.tagfiles;

import dev.madang.UserError;
import dev.madang.abilities.internal.text.TextFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one of Unreal's tag {@code .ini} files. Its prefixes act on its own rows, so no source undoes another. */
public final class TagFile {
    public static final Pattern SECTION = Pattern.compile(
            "\\[\\s*/Script/GameplayTags\\.(GameplayTagsSettings|GameplayTagsList|RestrictedGameplayTagsList)\\s*].*",
            Pattern.CASE_INSENSITIVE);
    public static final Pattern ROW = Pattern.compile("([-+!.]?)\\s*(\\w+)\\s*(=?)\\s*(.*)", Pattern.DOTALL);

    /** The arrays that matter, each with the field that tells its rows apart. */
    public enum Array {
        TAGS("GameplayTagList", "Tag"),
        RESTRICTED("RestrictedGameplayTagList", "Tag"),
        REDIRECTS("GameplayTagRedirects", "OldTagName"),
        RESTRICTED_FILES("RestrictedConfigFiles", "RestrictedConfigName");

        public final String key;
        final String identity;

        Array(String key, String identity) {
            this.key = key;
            this.identity = identity;
        }
    }

    private final TextFile file;
    private final TagSources sources;
    private final Map<Array, Map<String, IniRow>> arrays = new LinkedHashMap<>();
    private boolean inTagSection;

    private TagFile(TextFile file, TagSources sources) {
        this.file = file;
        this.sources = sources;
    }

    public static void read(TextFile file, TagSources sources) {
        if (sources.filesRead.add(file.url().toString())) {
            TagFile reader = new TagFile(file, sources);
            String text = sources.editedText == null ? file.read() : sources.editedText.apply(file);
            List<String> lines = text.lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                reader.readLine(lines.get(i).strip(), file.label() + ":" + (i + 1));
            }
            reader.finish();
        }
    }

    private void readLine(String line, String where) {
        if (line.startsWith("[")) {
            inTagSection = SECTION.matcher(line).matches();
            return;
        }
        Matcher row = ROW.matcher(line);
        if (!row.matches()) {
            return;
        }
        if (row.group(2).equalsIgnoreCase("GameplayTagTableList")
                && !row.group(1).matches("[-!]")) {
            sources.warnings.add(where + ": skipped GameplayTagTableList, since a data table cannot be read; move its"
                    + " tags to an .ini file");
        }
        for (Array array : Array.values()) {
            if (!array.key.equalsIgnoreCase(row.group(2))) {
                continue;
            }
            if (inTagSection) {
                edit(array, row.group(1), row.group(4), where);
            } else {
                sources.warnings.add(where + ": skipped " + array.key
                        + ", which is outside a section such as [/Script/GameplayTags.GameplayTagsList]");
            }
        }
    }

    private void edit(Array array, String prefix, String value, String where) {
        Map<String, IniRow> rows = rows(array);
        if (prefix.equals("!")) {
            rows.clear();
            return;
        }
        IniRow row = IniRow.parse(where, value);
        String identity = row.required(array.identity).toLowerCase(Locale.ROOT);
        if (array == Array.REDIRECTS) {
            identity += "," + row.required("NewTagName").toLowerCase(Locale.ROOT);
        }
        if (prefix.equals("-")) {
            rows.remove(identity);
        } else if (rows.putIfAbsent(identity, row) == null && rows.size() > TagSources.MAX_TAGS) {
            throw new UserError(where + ": " + array.key + " is over the limit of 20,000 rows");
        }
    }

    private void finish() {
        for (IniRow row : rows(Array.TAGS).values()) {
            sources.declare(row.tag("Tag"), row.optional("DevComment"), row.where());
        }
        for (IniRow row : rows(Array.RESTRICTED).values()) {
            boolean open = row.optional("bAllowNonRestrictedChildren").matches("(?i)true|yes|on|1");
            sources.restrict(row.tag("Tag"), row.optional("DevComment"), open, row.where());
        }
        for (IniRow row : rows(Array.REDIRECTS).values()) {
            sources.redirect(row.tag("OldTagName"), row.tag("NewTagName"), row.where());
        }
        rows(Array.RESTRICTED_FILES).values().forEach(this::readRestricted);
    }

    private void readRestricted(IniRow row) {
        String name = row.required(Array.RESTRICTED_FILES.identity);
        if (name.matches(".*[/\\\\:].*") || name.startsWith(".")) {
            throw new UserError(row.where() + ": RestrictedConfigName is a path; give only a name in the Tags folder");
        }
        String path = "Tags/" + name + (name.toLowerCase(Locale.ROOT).endsWith(".ini") ? "" : ".ini");
        TextFile named = file.beside(path);
        if (named == null) {
            sources.warnings.add(row.where() + ": skipped the restricted file " + path + ", which is not there");
        } else {
            read(named, sources);
        }
    }

    private Map<String, IniRow> rows(Array array) {
        return arrays.computeIfAbsent(array, unused -> new LinkedHashMap<>());
    }
}
