package dev.madang.abilities;

import dev.madang.UserError;
import dev.madang.abilities.internal.definitions.Fingerprint;
import dev.madang.abilities.internal.tagfiles.TagFile;
import dev.madang.abilities.internal.tagfiles.TagSources;
import dev.madang.abilities.internal.tagfiles.TagTableInputs;
import dev.madang.abilities.internal.tagfiles.TagTree;
import dev.madang.abilities.internal.text.TextFile;
import dev.madang.state.Definition;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The tags of a game, gathered from code and from Unreal's {@code .ini} files. Use one when designers keep the tags in
 * files, or when tags get renamed and saves must follow. In a {@code static final} field, it declares them all.
 * Immutable.
 *
 * <pre>{@code
 * static final TagTable WEATHER = TagTable.named("weather")
 *         .read(SavedTagsTest.class.getResource("weather.ini"))
 *         .build();
 * }</pre>
 */
public final class TagTable extends Definition {
    final TagTableInputs inputs;
    final TagTree tree;

    private final int fingerprint;

    TagTable(TagTableInputs inputs, TagTree tree) {
        super(inputs.name());
        this.inputs = inputs;
        this.tree = tree;
        fingerprint = new Fingerprint().add(tree.explicitTags()).hash();
    }

    /** Starts to gather a table. The name must be unique in the game. */
    public static Builder named(String name) {
        return new Builder(name);
    }

    /**
     * Returns the tag with a name in any case, after redirects.
     *
     * @throws UserError if there is none; it suggests the nearest name
     */
    public Tag get(String name) {
        return tree.get(name);
    }

    /** Returns the tags that were declared, in the order of the tree. */
    public List<Tag> explicitTags() {
        return tree.explicitTags();
    }

    /** Returns those and their ancestors, each followed by its descendants. */
    public List<Tag> allTags() {
        return tree.allTags();
    }

    /** Returns a tag's {@code DevComment}, which may be empty. */
    public String comment(Tag tag) {
        return tree.comment(tag);
    }

    /** Returns a line for each thing in the files that was skipped although it may declare tags. */
    public List<String> warnings() {
        return tree.warnings();
    }

    @Override
    public List<Tag> members() {
        return tree.explicitTags();
    }

    @Override
    public int fingerprint() {
        return fingerprint;
    }

    /** Applies the redirects to saves and replays. */
    @Override
    public @Nullable Tag successorOf(String formerName) {
        return formerName.startsWith(Tag.MARK) ? tree.find(formerName.substring(Tag.MARK.length())) : null;
    }

    /** Gathers sources. A mistake in one is thrown as a single line that names the file, the line and the cause. */
    public static final class Builder {
        private final String name;
        private final TagSources sources = new TagSources(/* editedText= */ null);
        private final List<Consumer<TagSources>> steps = new ArrayList<>();
        private final List<TextFile> files = new ArrayList<>();
        private final List<Tag> inCode = new ArrayList<>();

        private Builder(String name) {
            this.name = name;
        }

        /** Adds tags that the code declares. A {@link TagEditor} will not rename those. */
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

        /**
         * Returns the table, to keep in a {@code static final} field.
         *
         * @throws UserError if redirects go round in a circle, or a tag is under a restricted one that allows no
         *     ordinary children
         */
        public TagTable build() {
            return new TagTable(
                    new TagTableInputs(name, List.copyOf(steps), List.copyOf(files), List.copyOf(inCode)),
                    new TagTree(sources));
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
