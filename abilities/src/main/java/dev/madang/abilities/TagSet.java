package dev.madang.abilities;

import dev.madang.state.StateList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Some tags, each once and in the order given. It can be state. Treat it as immutable.
 *
 * @param tags the explicit tags, without their ancestors
 */
public record TagSet(StateList<Tag> tags) implements Tagged {
    /** Copies the list, and keeps the first of any repeated tag. */
    public TagSet {
        tags = new StateList<>(new LinkedHashSet<>(tags));
    }

    /** Returns a set of some tags, less any repeats. */
    public static TagSet of(Tag... tags) {
        return of(List.of(tags));
    }

    /** Returns a set of a collection's tags, in its order and less any repeats. */
    public static TagSet of(Collection<Tag> tags) {
        return new TagSet(new StateList<>(tags));
    }

    @Override
    public boolean has(Tag tag) {
        for (int i = 0; i < tags.size(); i++) {
            if (tags.get(i).is(tag)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean hasExactly(Tag tag) {
        return tags.contains(tag);
    }

    /** Returns a set of these tags, followed by those of another set that are new. */
    public TagSet with(TagSet more) {
        return of(Stream.concat(tags.stream(), more.tags.stream()).toList());
    }

    /** Returns this set less a tag and its descendants. */
    public TagSet without(Tag tag) {
        return of(tags.stream().filter(held -> !held.is(tag)).toList());
    }

    @Override
    public String toString() {
        return tags.toString();
    }
}
