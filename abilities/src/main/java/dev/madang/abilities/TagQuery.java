package dev.madang.abilities;

import java.util.List;

/** A condition on tags. A {@link Tag} is the simplest, and they nest: {@code all(BURNING, none(WET))}. Immutable. */
public sealed interface TagQuery permits Tag, Tag.Group {
    /** Matches nothing. As a requirement it is ignored, like any query that names no tag. */
    TagQuery EMPTY = any();

    /** Tells whether a set of tags, or an ability system, meets the condition. A tag is met by its descendants too. */
    boolean matches(Tagged holder);

    /** Matches a holder that meets at least one of the terms. With no terms, it matches nothing. */
    static TagQuery any(TagQuery... terms) {
        return new Tag.Group(Tag.Group.Rule.ANY, List.of(terms));
    }

    /** Matches a holder that meets every term. With no terms, it matches everything. */
    static TagQuery all(TagQuery... terms) {
        return new Tag.Group(Tag.Group.Rule.ALL, List.of(terms));
    }

    /** Matches a holder that meets none of the terms. With no terms, it matches everything. */
    static TagQuery none(TagQuery... terms) {
        return new Tag.Group(Tag.Group.Rule.NONE, List.of(terms));
    }

    /** Matches a holder of that very tag, and not one that only holds a descendant. */
    static TagQuery exactly(Tag tag) {
        return new Tag.Group(Tag.Group.Rule.EXACTLY, List.of(tag));
    }
}
