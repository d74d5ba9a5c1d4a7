package dev.madang.internal.record;

import dev.madang.internal.registry.Catalog;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All of a world's state. The records are oldest first, and nobody changes them. */
public record WorldState(GlobalState globals, List<int[]> records) {
    /** Names the first thing in which another state differs from this, or returns null. */
    public @Nullable String difference(Catalog catalog, WorldState actual) {
        Long2ObjectLinkedOpenHashMap<int[]> unmatched = new Long2ObjectLinkedOpenHashMap<>();
        unmatched.defaultReturnValue(Records.NONE);
        actual.records.forEach(record -> unmatched.put(Records.id(record), record));
        for (int[] expected : records) {
            String difference =
                    Records.difference(catalog, expected, unmatched.remove(Records.id(expected)), Recipient.SERVER);
            if (difference != null) {
                return difference;
            }
        }
        if (!unmatched.isEmpty()) {
            return Records.difference(catalog, Records.NONE, unmatched.removeFirst(), Recipient.SERVER);
        }
        return globals.equals(actual.globals) ? null : "the world is at " + actual.globals + ", not " + globals;
    }
}
