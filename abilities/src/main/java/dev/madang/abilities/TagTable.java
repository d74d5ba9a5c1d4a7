package dev.madang.abilities;

import dev.madang.UserError;
import dev.madang.state.Definition;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The tags of a game, gathered from code and from Unreal's {@code .ini} files. In a {@code static final} field, it
 * declares them all. Immutable.
 */
public final class TagTable extends Definition {
    /** What the builder was told, so that a {@link TagEditor} can gather the table again. */
    final List<Consumer<TagSources>> steps;

    final List<TextFile> files;
    final List<Tag> inCode;

    private final List<Tag> explicit;
    private final Map<Long, Tag> all = new LinkedHashMap<>();
    private final Map<Long, Tag> redirects;
    private final Map<Tag, String> comments;
    private final List<String> warnings;
    private final int fingerprint;

    private TagTable(Builder builder, TagSources sources) {
        super(builder.name);
        steps = List.copyOf(builder.steps);
        files = List.copyOf(builder.files);
        inCode = List.copyOf(builder.inCode);
        redirects = sources.resolveRedirects();
        comments = sources.declared(redirects);
        explicit = comments.keySet().stream().sorted(TagTable::inTreeOrder).toList();
        for (Tag tag : explicit) {
            for (Tag level = tag; level != null; level = level.parent()) {
                all.putIfAbsent(level.key, level);
            }
        }
        warnings = List.copyOf(sources.warnings);
        fingerprint = new Recipe().note(explicit).fingerprint();
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    /** Returns the tag with a name in any case, after redirects. For an unknown one it throws, and suggests the nearest. */
    public Tag get(String name) {
        Tag found = find(name);
        if (found == null) {
            throw new UserError("There is no tag \"" + name + "\"; "
                    + Spelling.suggest(name, allTags().stream().map(Tag::text).toList(), "the table is empty"));
        }
        return found;
    }

    /** Returns the tags that were declared, in the order of the tree. */
    public List<Tag> explicitTags() {
        return explicit;
    }

    /** Returns those and their ancestors, each followed by its descendants. */
    public List<Tag> allTags() {
        return all.values().stream().sorted(TagTable::inTreeOrder).toList();
    }

    /** Returns a tag's {@code DevComment}, which may be empty. */
    public String comment(Tag tag) {
        return comments.getOrDefault(tag, "");
    }

    /** Returns a line for each thing in the files that was skipped although it may declare tags. */
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public List<Tag> members() {
        return explicit;
    }

    @Override
    public int fingerprint() {
        return fingerprint;
    }

    /** Applies the redirects to saves and replays. */
    @Override
    public @Nullable Tag successorOf(String formerName) {
        return formerName.startsWith(Tag.MARK) ? find(formerName.substring(Tag.MARK.length())) : null;
    }

    /** Returns the table that the same sources give when their files are read another way. */
    TagTable gatheredBy(TagSources sources) {
        steps.forEach(step -> step.accept(sources));
        return new TagTable(new Builder(toString()), sources);
    }

    boolean isFormerName(Tag tag) {
        return redirects.containsKey(tag.key);
    }

    @Nullable
    Tag find(String name) {
        Tag renamed = redirects.get(Tag.keyOf(name));
        return all.get(renamed == null ? Tag.keyOf(name) : renamed.key);
    }

    private static int inTreeOrder(Tag a, Tag b) {
        return a.text().replace('.', '\0').compareToIgnoreCase(b.text().replace('.', '\0'));
    }

    /** Gathers sources. A mistake in one is thrown as a single line that names the file, the line and the cause. */
    public static final class Builder {
        private final String name;
        private final TagSources sources = new TagSources(TextFile::read);
        private final List<Consumer<TagSources>> steps = new ArrayList<>();
        private final List<TextFile> files = new ArrayList<>();
        private final List<Tag> inCode = new ArrayList<>();

        private Builder(String name) {
            this.name = name;
        }

        public Builder add(Tag... tags) {
            for (Tag tag : tags) {
                inCode.add(tag);
                gather(into -> into.declare(tag, "", "The code"));
            }
            return this;
        }

        /** Makes a former name stand for a present one. */
        public Builder redirect(String oldName, String newName) {
            return gather(into -> into.redirect(Tag.of(oldName), Tag.of(newName), "The code"));
        }

        /** Reads a file of up to 4 MB, and the restricted files that it names from the {@code Tags} folder beside it. */
        public Builder read(Path file) {
            return read(TextFile.at(file));
        }

        /** Reads a resource in the same way. */
        public Builder read(URL resource) {
            return read(TextFile.at(resource));
        }

        public TagTable build() {
            return new TagTable(this, sources);
        }

        private Builder read(TextFile file) {
            files.add(file);
            return gather(into -> TagFile.read(file, into));
        }

        private Builder gather(Consumer<TagSources> step) {
            step.accept(sources);
            steps.add(step);
            return this;
        }
    }
}
