package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.Effect;
import dev.madang.abilities.internal.definitions.EffectData;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** The numbers of a system's active effects that share a definition, and so all that follows from that alone. */
final class EffectGroup {
    /** Comes after every number. */
    static final int NONE = Integer.MAX_VALUE;

    final Effect effect;
    final EffectData data;

    /** Both are in order. */
    private final IntArrayList inForce = new IntArrayList(1);

    private final IntArrayList suspended = new IntArrayList(0);

    EffectGroup(Effect effect) {
        this.effect = effect;
        data = EffectData.of(effect);
    }

    void add(ActiveEffect active) {
        IntArrayList numbers = active.suspended() ? suspended : inForce;
        numbers.add(-search(numbers, active) - 1, active.number());
    }

    void remove(ActiveEffect active) {
        IntArrayList numbers = active.suspended() ? suspended : inForce;
        numbers.removeInt(search(numbers, active));
    }

    boolean isEmpty() {
        return inForce.isEmpty() && suspended.isEmpty();
    }

    int countInForce() {
        return inForce.size();
    }

    /** Returns the number of the oldest that is not suspended, or {@link #NONE}. */
    int oldestInForce() {
        return inForce.isEmpty() ? NONE : inForce.getInt(0);
    }

    int oldestSuspended() {
        return suspended.isEmpty() ? NONE : suspended.getInt(0);
    }

    int oldest() {
        return Math.min(oldestInForce(), oldestSuspended());
    }

    private static int search(IntArrayList numbers, ActiveEffect active) {
        return Arrays.binarySearch(numbers.elements(), 0, numbers.size(), active.number());
    }
}
