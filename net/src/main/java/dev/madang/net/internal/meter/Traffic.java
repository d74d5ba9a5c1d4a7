package dev.madang.net.internal.meter;

import it.unimi.dsi.fastutil.ints.Int2LongLinkedOpenHashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Counts the bits of replicated state by the actors' class, while someone is looking. The game's thread only. */
public final class Traffic {
    private final Int2LongLinkedOpenHashMap bits = new Int2LongLinkedOpenHashMap();
    private boolean on;

    public Traffic() {}

    public void setOn(boolean on) {
        this.on = on;
        if (!on) {
            bits.clear();
        }
    }

    public void add(int classHash, int moreBits) {
        if (on) {
            bits.addTo(classHash, moreBits);
        }
    }

    /** Returns the bits since the last call, by the hash of the class. */
    public Map<Integer, Long> take() {
        Map<Integer, Long> taken = new LinkedHashMap<>(bits);
        bits.clear();
        return taken;
    }
}
