package dev.madang.abilities.internal.tagfiles;

import dev.madang.UserError;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagTable;
import dev.madang.abilities.internal.text.TextFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the sources of a {@link TagTable} say, and the rules that hold between them. */
public final class TagSources {
    static final int MAX_TAGS = 20_000;

    private record Declaration(Tag tag, String comment, String where) {}

    private record Redirect(Tag from, Tag to, String where) {}

    final List<String> warnings = new ArrayList<>();
    final Set<String> filesRead = new TreeSet<>();
    private final List<Declaration> ordinary = new ArrayList<>();
    private final List<Declaration> restricted = new ArrayList<>();
    private final Map<Tag, Boolean> allowsChildren = new LinkedHashMap<>();
    private final Map<Tag, Redirect> redirects = new LinkedHashMap<>();

    /** Gives an editor's text of a file, in place of what is on the disk; null outside an editor. */
    final @Nullable Function<TextFile, String> editedText;

    public TagSources(@Nullable Function<TextFile, String> editedText) {
        this.editedText = editedText;
    }

    public void declare(Tag tag, String comment, String where) {
        ordinary.add(new Declaration(tag, comment, where));
    }

    void restrict(Tag tag, String comment, boolean allowsOrdinaryChildren, String where) {
        restricted.add(new Declaration(tag, comment, where));
        allowsChildren.put(tag, allowsOrdinaryChildren);
    }

    public void redirect(Tag from, Tag to, String where) {
        Redirect earlier = redirects.putIfAbsent(from, new Redirect(from, to, where));
        if (earlier != null && !earlier.to.equals(to)) {
            throw new UserError(where + ": " + from.text() + " is redirected to both " + earlier.to.text() + " and "
                    + to.text() + "; keep one");
        }
    }

    /** Returns the end of each chain of redirects, by its start. */
    Map<Tag, Tag> resolveRedirects() {
        Map<Tag, Tag> ends = new LinkedHashMap<>();
        for (Redirect start : redirects.values()) {
            Set<Tag> chain = new LinkedHashSet<>();
            Tag end = start.from;
            for (Redirect next = start; next != null; next = redirects.get(end)) {
                if (!chain.add(next.from)) {
                    throw new UserError(start.where + ": the redirects from " + start.from.text()
                            + " go round in a circle through " + next.from.text() + "; remove one");
                }
                end = ends.getOrDefault(next.to, next.to);
            }
            for (Tag link : chain) {
                ends.put(link, end);
            }
        }
        return ends;
    }

    /** Returns the comment of each declared tag, under its present name. */
    Map<Tag, String> declared(Map<Tag, Tag> renames) {
        Map<Tag, String> comments = new LinkedHashMap<>();
        for (Declaration each :
                Stream.concat(restricted.stream(), ordinary.stream()).toList()) {
            Tag tag = renames.getOrDefault(each.tag, each.tag);
            checkAllowed(tag, each.where);
            comments.merge(tag, each.comment, (first, second) -> first.isEmpty() ? second : first);
        }
        return comments;
    }

    private void checkAllowed(Tag tag, String where) {
        Tag nearest = tag;
        while (nearest != null && !allowsChildren.containsKey(nearest)) {
            nearest = nearest.parent();
        }
        if (nearest != null && !nearest.equals(tag) && !allowsChildren.getOrDefault(nearest, true)) {
            throw new UserError(where + ": " + tag.text() + " is under the restricted tag " + nearest.text()
                    + "; restrict it too, or give that one bAllowNonRestrictedChildren=True");
        }
    }
}
