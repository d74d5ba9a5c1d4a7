package dev.madang.abilities.internal.definitions;

import dev.madang.abilities.Attribute;
import dev.madang.abilities.internal.AbilitiesBridge;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings of an {@link Attribute}.
 *
 * @param distribution null unless it is a meta attribute
 * @param options the sum of the flags below
 */
public record AttributeData(
        float initial, Bound min, Bound max, int options, Attribute.@Nullable Distribution distribution) {
    public static final int STRONGEST_PENALTY = 1;
    public static final int OWNER_ONLY = 2;
    public static final int NOTIFY_ALWAYS = 4;

    /** A constant, or the current value of another attribute. */
    public record Bound(float constant, @Nullable Attribute attribute) implements Fingerprint.Composite {
        @Override
        public List<?> inputs() {
            return List.of(attribute == null ? (Object) constant : attribute);
        }
    }

    public static AttributeData of(Attribute attribute) {
        return AbilitiesBridge.INSTANCE.dataOf(attribute);
    }

    public boolean isMeta() {
        return distribution != null;
    }

    public boolean countsOnePenalty() {
        return (options & STRONGEST_PENALTY) != 0;
    }

    public boolean isOwnerOnly() {
        return (options & OWNER_ONLY) != 0;
    }

    public boolean notifiesAlways() {
        return (options & NOTIFY_ALWAYS) != 0;
    }

    /** Returns the attributes that bound this one. */
    public List<Attribute> bounds() {
        return Stream.of(min.attribute, max.attribute).filter(Objects::nonNull).toList();
    }
}
