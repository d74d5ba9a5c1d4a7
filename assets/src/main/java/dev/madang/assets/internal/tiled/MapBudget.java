package dev.madang.assets.internal.tiled;

import dev.madang.assets.AssetFile;
import java.util.Locale;

/** Counts something that a map may have only so much of, in all its files together. */
public final class MapBudget {
    private final AssetFile map;
    private final String what;
    private final int most;
    private long used;

    public MapBudget(AssetFile map, int most, String what) {
        this.map = map;
        this.most = most;
        this.what = what;
    }

    public void spend(long amount) {
        used += amount;
        check(used);
    }

    public void check(long total) {
        if (total > most) {
            throw map.error(String.format(Locale.ROOT, "it is over the limit of %,d %s", most, what));
        }
    }

    int left() {
        return (int) (most - used);
    }
}
