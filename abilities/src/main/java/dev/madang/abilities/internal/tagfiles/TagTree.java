package dev.madang.abilities.internal.tagfiles;

import dev.madang.UserError;
import dev.madang.abilities.Tag;
import dev.madang.abilities.internal.tags.TagKey;
import dev.madang.internal.NameSuggestions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tags that a table's sources declare, with their ancestors, comments and redirects. Immutable. */
public final class TagTree {
    private final List<Tag> explicit;
    private final Map<Long, Tag> byKey = new LinkedHashMap<>();
    private final Map<Long, Tag> redirects = new LinkedHashMap<>();
    private final Map<Tag, String> comments;
    private final List<String> warnings;

    public TagTree(TagSources sources) {
        Map<Tag, Tag> renames = sources.resolveRedirects();
        renames.forEach((from, to) -> redirects.put(TagKey.of(from), to));
        comments = sources.declared(renames);
        explicit = comments.keySet().stream().sorted(TagTree::inTreeOrder).toList();
        for (Tag tag : explicit) {
            Tag level = tag;
            while (level != null && byKey.putIfAbsent(TagKey.of(level), level) == null) {
                level = level.parent();
            }
        }
        warnings = List.copyOf(sources.warnings);
    }

    /** Returns the tag with a name in any case, after redirects; or null. */
    public @Nullable Tag find(String name) {
        long key = TagKey.of(name);
        Tag renamed = redirects.get(key);
        return byKey.get(renamed == null ? key : TagKey.of(renamed));
    }

    /** Does the same, but for an unknown name it throws, and suggests the nearest. */
    public Tag get(String name) {
        Tag found = find(name);
        if (found == null) {
            throw new UserError("There is no tag \"" + name + "\"; "
                    + NameSuggestions.suggest(
                            name, allTags().stream().map(Tag::text).toList(), "the table is empty"));
        }
        return found;
    }

    public boolean isFormerName(Tag tag) {
        return redirects.containsKey(TagKey.of(tag));
    }

    public List<Tag> explicitTags() {
        return explicit;
    }

    public List<Tag> allTags() {
        return byKey.values().stream().sorted(TagTree::inTreeOrder).toList();
    }

    public String comment(Tag tag) {
        return comments.getOrDefault(tag, "");
    }

    public List<String> warnings() {
        return warnings;
    }

    private static int inTreeOrder(Tag a, Tag b) {
        return a.text().replace('.', '\0').compareToIgnoreCase(b.text().replace('.', '\0'));
    }
}
