package dev.madang.abilities;

import java.util.Arrays;

/** Something that holds tags: a {@link TagSet} or an {@link AbilitySystem}. */
public interface Tagged {
    /** Tells whether it holds a tag or a descendant of it. */
    boolean has(Tag tag);

    /** Tells whether it holds that very tag. */
    boolean hasExactly(Tag tag);

    /** Of no tags, this is false. */
    default boolean hasAny(Tag... tags) {
        return Arrays.stream(tags).anyMatch(this::has);
    }

    /** Of no tags, this is true. */
    default boolean hasAll(Tag... tags) {
        return Arrays.stream(tags).allMatch(this::has);
    }
}
