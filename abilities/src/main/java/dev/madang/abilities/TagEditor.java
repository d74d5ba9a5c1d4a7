package dev.madang.abilities;

import dev.madang.UserError;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Adds and renames tags in the {@code .ini} files of a table, and keeps every other byte of them. Each call reads the files
 * anew, and writes only if the whole table would still load; otherwise it throws one line that names the cause. The table
 * itself stays as it was until the game starts again.
 */
public final class TagEditor {
    /** Names the folder that the build copies resources from. */
    private static final String SOURCES = "madang.resources";

    private final TagTable table;

    public TagEditor(TagTable table) {
        this.table = table;
    }

    /** Returns the files that tags can be added to. A resource is found in the folder {@code -Dmadang.resources}. */
    public List<Path> files() {
        return table.files.stream().map(TagEditor::sourceOf).distinct().toList();
    }

    /** Returns the table as its files have it now. */
    public TagTable read() {
        return gather(new LinkedHashMap<>());
    }

    /** Adds a row to one of the {@link #files}. */
    public void add(Path file, String name, String comment) {
        Map<Path, TagDraft> drafts = new LinkedHashMap<>();
        TagTable before = gather(drafts);
        Tag tag = named(name);
        if (before.isFormerName(tag)) {
            throw new UserError(tag.text() + " is a former name, which a redirect still has; choose another");
        }
        if (before.explicitTags().contains(tag)) {
            throw new UserError(
                    "There is already a tag " + before.get(tag.text()).text());
        }
        if (!files().contains(file)) {
            throw new UserError(file + " is not one of the files of the table " + table);
        }
        Objects.requireNonNull(drafts.get(file)).addTag(tag, comment.strip());
        save(drafts, List.of(tag));
    }

    /** Renames a tag and its descendants, and adds a redirect for each, so that saves and replays still open. */
    public void rename(Tag tag, String newName) {
        Map<Path, TagDraft> drafts = new LinkedHashMap<>();
        TagTable before = gather(drafts);
        Map<Tag, Tag> renames = plan(before, before.get(tag.text()), named(newName));
        drafts.values().forEach(draft -> draft.rename(renames));
        List<TagDraft> homes = files().stream()
                .map(file -> Objects.requireNonNull(drafts.get(file)))
                .toList();
        TagDraft home = homes.stream().filter(TagDraft::isChanged).findFirst().orElse(homes.get(0));

        // A name that comes back into use must no longer lead elsewhere.
        Map<Tag, Tag> origins = new LinkedHashMap<>();
        renames.forEach((from, to) -> origins.put(to, from));
        drafts.values().forEach(draft -> draft.removeRedirects((from, to) -> origins.containsKey(from)));
        Map<Tag, Tag> redirects = new LinkedHashMap<>(renames);
        redirects.entrySet().removeIf(each -> each.getKey().equals(each.getValue()));
        if (!redirects.isEmpty()) {
            home.addRedirects(redirects);
        }
        save(drafts, List.copyOf(renames.values()));
    }

    private Map<Tag, Tag> plan(TagTable before, Tag top, Tag newTop) {
        Map<Tag, Tag> renames = new LinkedHashMap<>();
        int depth = top.text().split("\\.", -1).length;
        for (Tag old : before.allTags()) {
            if (old.is(top)) {
                String[] parts = old.text().split("\\.", depth + 1);
                Tag next = named(newTop.text() + (parts.length > depth ? "." + parts[depth] : ""));
                Tag holder = before.find(next.text());
                if ((holder != null || before.isFormerName(next)) && !old.equals(holder)) {
                    throw new UserError(next.text() + " is, or was, the name of another tag; choose another");
                }
                renames.put(old, next);
            }
        }
        for (Tag declared : table.inCode) {
            if (renames.containsKey(declared)) {
                throw new UserError(declared.text() + " is declared in the code; rename it there");
            }
        }
        if (table.files.isEmpty()) {
            throw new UserError("The table " + table + " has no .ini file; rename " + top.text() + " in the code");
        }
        return renames;
    }

    private void save(Map<Path, TagDraft> drafts, List<Tag> expected) {
        TagTable after = gather(drafts);
        for (Tag tag : expected) {
            if (!tag.equals(after.find(tag.text()))) {
                throw new UserError("The table would not have " + tag.text() + "; change its files by hand");
            }
        }
        List<TagDraft> changed =
                drafts.values().stream().filter(TagDraft::isChanged).toList();
        changed.forEach(TagDraft::requireWritable);
        changed.forEach(TagDraft::save);
    }

    private TagTable gather(Map<Path, TagDraft> drafts) {
        return table.gatheredBy(new TagSources(
                file -> drafts.computeIfAbsent(sourceOf(file), TagDraft::new).text()));
    }

    private static Tag named(String name) {
        try {
            return Tag.of(name.strip());
        } catch (IllegalArgumentException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
    }

    /** A change to a build's copy of a resource would be lost with the next build. */
    private static Path sourceOf(TextFile file) {
        try {
            Path source = file.isResource()
                    ? amongSources(file.url())
                    : Path.of(file.url().toURI());
            if (source == null) {
                throw new UserError(file.label() + " is a resource; to edit its source, start the game with -D"
                        + SOURCES + "=src/main/resources");
            }
            return source;
        } catch (URISyntaxException e) {
            throw new UserError(file.label() + ": cannot open it: " + e.getMessage(), e);
        }
    }

    private static @Nullable Path amongSources(URL resource) throws URISyntaxException {
        String folder = System.getProperty(SOURCES);
        String path = resource.toURI().getSchemeSpecificPart();
        for (int at = path.indexOf('/'); folder != null && at >= 0; at = path.indexOf('/', at + 1)) {
            String name = path.substring(at + 1);
            URL same = Thread.currentThread().getContextClassLoader().getResource(name);
            if (same != null && same.toURI().equals(resource.toURI()) && Files.exists(Path.of(folder, name))) {
                return Path.of(folder, name);
            }
        }
        return null;
    }
}
