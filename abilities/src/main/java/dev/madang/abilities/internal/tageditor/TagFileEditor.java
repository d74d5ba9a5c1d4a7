package dev.madang.abilities.internal.tageditor;

import dev.madang.UserError;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagEditor;
import dev.madang.abilities.internal.tagfiles.TagSources;
import dev.madang.abilities.internal.tagfiles.TagTableInputs;
import dev.madang.abilities.internal.tagfiles.TagTree;
import dev.madang.abilities.internal.text.TextFile;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Does the work of a {@link TagEditor}. Each edit is made in drafts, which are saved only if the whole table still loads. */
public final class TagFileEditor {
    /** Names the folder that the build copies resources from. */
    private static final String SOURCES = "madang.resources";

    private final TagTableInputs table;

    public TagFileEditor(TagTableInputs table) {
        this.table = table;
    }

    /** Returns the files that tags can be added to. A resource is found in the folder {@code -Dmadang.resources}. */
    public List<Path> files() {
        return table.files().stream().map(TagFileEditor::sourceOf).distinct().toList();
    }

    /** Returns the table as its files have it now. */
    public TagTree read() {
        return gather(new LinkedHashMap<>());
    }

    /** Adds a row to one of the {@link #files}. */
    public void add(Path file, String name, String comment) {
        Map<Path, TagFileDraft> drafts = new LinkedHashMap<>();
        TagTree before = gather(drafts);
        Tag tag = named(name);
        if (before.isFormerName(tag)) {
            throw new UserError(tag.text() + " is a former name, which a redirect still has; choose another");
        }
        if (before.explicitTags().contains(tag)) {
            throw new UserError(
                    "There is already a tag " + before.get(tag.text()).text());
        }
        if (!files().contains(file)) {
            throw new UserError(file + " is not one of the files of the table " + table.name());
        }
        Objects.requireNonNull(drafts.get(file)).addTag(tag, comment.strip());
        save(drafts, List.of(tag));
    }

    /** Renames a tag and its descendants, and adds a redirect for each, so that saves and replays still open. */
    public void rename(Tag tag, String newName) {
        Map<Path, TagFileDraft> drafts = new LinkedHashMap<>();
        TagTree before = gather(drafts);
        Map<Tag, Tag> renames = plan(before, before.get(tag.text()), named(newName));
        drafts.values().forEach(draft -> draft.rename(renames));
        List<TagFileDraft> homes = files().stream()
                .map(file -> Objects.requireNonNull(drafts.get(file)))
                .toList();
        TagFileDraft home =
                homes.stream().filter(TagFileDraft::isChanged).findFirst().orElse(homes.get(0));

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

    private Map<Tag, Tag> plan(TagTree before, Tag top, Tag newTop) {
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
        for (Tag declared : table.inCode()) {
            if (renames.containsKey(declared)) {
                throw new UserError(declared.text() + " is declared in the code; rename it there");
            }
        }
        if (table.files().isEmpty()) {
            throw new UserError(
                    "The table " + table.name() + " has no .ini file; rename " + top.text() + " in the code");
        }
        return renames;
    }

    private void save(Map<Path, TagFileDraft> drafts, List<Tag> expected) {
        TagTree after = gather(drafts);
        for (Tag tag : expected) {
            if (!tag.equals(after.find(tag.text()))) {
                throw new UserError("The table would not have " + tag.text() + "; change its files by hand");
            }
        }
        List<TagFileDraft> changed =
                drafts.values().stream().filter(TagFileDraft::isChanged).toList();
        changed.forEach(TagFileDraft::requireWritable);
        changed.forEach(TagFileDraft::save);
    }

    private TagTree gather(Map<Path, TagFileDraft> drafts) {
        TagSources sources = new TagSources(file ->
                drafts.computeIfAbsent(sourceOf(file), TagFileDraft::new).text());
        table.steps().forEach(step -> step.accept(sources));
        return new TagTree(sources);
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
