package dev.madang.abilities.internal.tagfiles;

import dev.madang.abilities.Tag;
import dev.madang.abilities.internal.text.TextFile;
import java.util.List;
import java.util.function.Consumer;

/**
 * What the builder of a tag table was told, so that an editor can gather the table again from changed files.
 *
 * @param steps each adds one source, in the builder's order
 * @param inCode the tags that code declared, which no editor can rename
 */
public record TagTableInputs(String name, List<Consumer<TagSources>> steps, List<TextFile> files, List<Tag> inCode) {}
