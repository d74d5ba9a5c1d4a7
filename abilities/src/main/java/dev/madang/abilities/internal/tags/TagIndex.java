package dev.madang.abilities.internal.tags;

import dev.madang.abilities.Tag;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;

/** An open-addressed table of the keys of some tags and their ancestors, kept sparse so that one probe mostly tells. */
public final class TagIndex {
    private static final int SLOTS_PER_TAG = 4;

    private TagIndex() {}

    public static long[] of(List<TagCount> counts, ToLongFunction<Tag> keyOf) {
        Set<Tag> tags = TagCount.withAncestors(counts).keySet();
        long[] keys = new long[2 * Integer.highestOneBit(SLOTS_PER_TAG * tags.size() + 1)];
        for (Tag tag : tags) {
            long key = keyOf.applyAsLong(tag);
            keys[slotOf(keys, key)] = key;
        }
        return keys;
    }

    public static boolean contains(long[] keys, long key) {
        long first = keys[(int) key & (keys.length - 1)];
        return first == key || (first != 0 && keys[slotOf(keys, key)] == key);
    }

    private static int slotOf(long[] keys, long key) {
        int slot = (int) key & (keys.length - 1);
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
