package dev.madang.abilities.internal.definitions;

import dev.madang.abilities.Tag;
import dev.madang.abilities.TagQuery;
import dev.madang.abilities.Tagged;
import dev.madang.abilities.Verdict;
import dev.madang.abilities.internal.tags.TagQueries;
import java.util.ArrayList;
import java.util.List;

/** The tags that an ability's owner, or an event's source or target, must and must not hold. */
public record TagRequirements(List<TagQuery> required, List<Tag> blocked) {
    /** Returns none, in lists that a builder may add to. */
    public static TagRequirements mutable() {
        return new TagRequirements(new ArrayList<>(), new ArrayList<>());
    }

    public TagRequirements immutableCopy() {
        return new TagRequirements(List.copyOf(required), List.copyOf(blocked));
    }

    public Verdict check(Tagged holder) {
        if (!TagQueries.allMatch(required, holder)) {
            return Verdict.MISSING_TAG;
        }
        return TagQueries.anyMatches(blocked, holder) ? Verdict.BLOCKED_BY_TAG : Verdict.OK;
    }
}
