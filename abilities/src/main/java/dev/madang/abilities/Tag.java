package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.Fingerprint;
import dev.madang.abilities.internal.tags.TagKey;
import dev.madang.abilities.internal.tags.TagQueries;
import dev.madang.state.Definition;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A dotted name for a condition, an input, an event or a cue, such as {@code State.Debuff.Stunned}. Effects and
 * abilities grant tags and are blocked by them, so they need not know each other. A tag's ancestors exist with it, and
 * whoever holds it also {@linkplain Tagged#has has} {@code State.Debuff} and {@code State}.
 *
 * <pre>{@code
 * static final Tag DASHING = Tag.of("State.Dashing");
 * static final Tag BURNING = Tag.of("State.Burning");
 * static final Tag STUNNED = Tag.of("State.Stunned");
 * // ...
 * static final Effect STUN = Effect.lasting("tank.stun", 1.5f)
 *         .grants(STUNNED)
 *         .cancelsAbilities()
 *         .multiply(SPEED, 0)
 *         .cue(STARS)
 *         .build();
 * }</pre>
 *
 * <p>Case does not matter, and two tags of one name are equal. Declare it in a {@code static final} field, or in a
 * definition that is in one. Immutable.
 */
public final class Tag extends Definition implements TagQuery {
    static final String MARK = "#";
    /** What a decoder leaves in place of bytes that are not valid text. */
    private static final char REPLACEMENT_CHARACTER = 0xFFFD;

    /** A hash of the name in lower case, never 0. At 64 bits it stands in for the name. */
    final long key;

    private final String text;
    private final @Nullable Tag parent;

    private Tag(String text, @Nullable Tag parent) {
        // The mark keeps a tag and, say, an attribute of the same name apart in the catalog.
        super(MARK + text);
        this.text = text;
        this.parent = parent;
        key = TagKey.of(text);
    }

    /**
     * Declares a tag.
     *
     * @throws IllegalArgumentException if the name has a quote, a comma or an unreadable character, or a part that is
     *     empty or starts or ends with a space
     */
    public static Tag of(String name) {
        if (name.chars().anyMatch(Tag::isForbidden)) {
            throw new IllegalArgumentException(
                    "The tag \"" + name + "\" has a quote, a comma or an unreadable character; remove it");
        }
        Tag tag = null;
        int end = -1;
        for (String part : name.split("\\.", -1)) {
            if (part.isEmpty() || !part.equals(part.strip())) {
                throw new IllegalArgumentException(
                        "The tag \"" + name + "\" has a part that is empty or ends in a space; write it like A.B.C");
            }
            end += part.length() + 1;
            tag = new Tag(name.substring(0, end), tag);
        }
        return Objects.requireNonNull(tag);
    }

    /** Returns the dotted name, as it was spelled. {@link #toString} puts a # before it. */
    public String text() {
        return text;
    }

    /** Returns the tag one level up, or null. */
    public @Nullable Tag parent() {
        return parent;
    }

    /** Tells whether this is a tag or one of its descendants: {@code A.B} is {@code A}, and never the reverse. */
    public boolean is(Tag ancestor) {
        for (Tag level = this; level != null; level = level.parent) {
            if (level.key == ancestor.key) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean matches(Tagged holder) {
        return holder.has(this);
    }

    @Override
    public List<Tag> members() {
        return parent == null ? List.of() : List.of(parent);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tag tag && tag.key == key;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(key);
    }

    private static boolean isForbidden(int c) {
        return c == '"' || c == '\'' || c == ',' || Character.isISOControl(c) || c == REPLACEMENT_CHARACTER;
    }

    /** A query made of others. A sealed interface needs its implementations in its own package. */
    record Group(Rule rule, List<TagQuery> terms) implements TagQuery, Fingerprint.Composite {
        enum Rule {
            ANY,
            ALL,
            NONE,
            EXACTLY
        }

        /** Adds a requirement to a list, unless it names no tag. */
        static void require(List<TagQuery> requirements, TagQuery query) {
            if (namesATag(query)) {
                requirements.add(query);
            }
        }

        private static boolean namesATag(TagQuery query) {
            return !(query instanceof Group group) || group.terms.stream().anyMatch(Group::namesATag);
        }

        @Override
        public boolean matches(Tagged holder) {
            return switch (rule) {
                case ANY -> TagQueries.anyMatches(terms, holder);
                case ALL -> TagQueries.allMatch(terms, holder);
                case NONE -> !TagQueries.anyMatches(terms, holder);
                case EXACTLY -> holder.hasExactly((Tag) terms.get(0));
            };
        }

        @Override
        public List<?> inputs() {
            return List.of(rule, terms);
        }

        @Override
        public String toString() {
            return rule.name().toLowerCase(Locale.ROOT) + terms;
        }
    }
}
