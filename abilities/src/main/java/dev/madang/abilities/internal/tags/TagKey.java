package dev.madang.abilities.internal.tags;

import dev.madang.abilities.Tag;
import dev.madang.internal.math.Hashing;
import java.util.Locale;

/** Hashes a tag's name, whatever its letter case. A key is never 0, and at 64 bits it stands in for the name. */
public final class TagKey {
    private TagKey() {}

    public static long of(Tag tag) {
        return of(tag.text());
    }

    public static long of(String name) {
        long hash = 0;
        String folded = name.toLowerCase(Locale.ROOT);
        for (int i = 0; i < folded.length(); i++) {
            hash = Hashing.mix(hash + folded.charAt(i));
        }
        return hash == 0 ? 1 : hash;
    }
}
