package dev.madang.abilities.internal.tags;

import dev.madang.abilities.Tag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How many times one explicit tag is held. */
public record TagCount(Tag tag, int count) {
    /** Changes a tag's count in a list, and drops it at 0. */
    public static void add(List<TagCount> counts, Tag tag, int change) {
        for (int i = 0; i < counts.size(); i++) {
            TagCount held = counts.get(i);
            if (held.tag.equals(tag)) {
                if (held.count + change > 0) {
                    counts.set(i, new TagCount(held.tag, held.count + change));
                } else {
                    counts.remove(i);
                }
                return;
            }
        }
        if (change > 0) {
            counts.add(new TagCount(tag, change));
        }
    }

    /** Returns the counts of the tags and of their ancestors, each tag before its parent. */
    static Map<Tag, Integer> withAncestors(List<TagCount> counts) {
        Map<Tag, Integer> totals = new LinkedHashMap<>();
        for (TagCount held : counts) {
            for (Tag level = held.tag; level != null; level = level.parent()) {
                totals.merge(level, held.count, Integer::sum);
            }
        }
        return totals;
    }

    /** Visits each tag, ancestors too, whose count differs between two lists. */
    public static void compare(List<TagCount> before, List<TagCount> after, Difference visitor) {
        Map<Tag, Integer> old = withAncestors(before);
        Map<Tag, Integer> now = withAncestors(after);
        old.forEach((tag, count) -> {
            if (!now.containsKey(tag)) {
                visitor.visit(tag, count, 0);
            }
        });
        now.forEach((tag, count) -> {
            int was = old.getOrDefault(tag, 0);
            if (was != count) {
                visitor.visit(tag, was, count);
            }
        });
    }

    public interface Difference {
        void visit(Tag tag, int oldCount, int newCount);
    }
}
