package dev.madang.net.internal.server;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;

/** Shares one client's bytes among the actors that are waiting. */
final class BandwidthBudget {
    private double credit;

    /** Adds one snapshot's worth. What was left over is not saved up, though a debt is kept. */
    void refill(double bits) {
        credit = Math.min(credit, 0) + bits;
    }

    double left() {
        return credit;
    }

    void spend(long bits) {
        credit -= bits;
    }

    /** Returns, in their order, as many of the most urgent rows as are likely to fit. */
    IntArrayList choose(IntArrayList waiting, KnownActors known, IntToDoubleFunction urgency) {
        long needed = 0;
        for (int i = 0; i < waiting.size(); i++) {
            needed += known.lastBits(waiting.getInt(i));
        }
        if (needed <= credit) {
            return waiting;
        }
        // The bits of a positive float sort as the float does.
        long[] ranking = new long[waiting.size()];
        Arrays.setAll(
                ranking,
                i -> (long) Float.floatToIntBits((float) urgency.applyAsDouble(waiting.getInt(i))) << 32
                        | (Integer.MAX_VALUE - i));
        Arrays.sort(ranking);
        BitSet chosen = new BitSet();
        double left = credit;
        for (int rank = ranking.length - 1; rank >= 0 && left > 0; rank--) {
            int index = Integer.MAX_VALUE - (int) ranking[rank];
            chosen.set(index);
            left -= known.lastBits(waiting.getInt(index));
        }
        IntArrayList result = new IntArrayList(chosen.cardinality());
        chosen.stream().forEach(index -> result.add(waiting.getInt(index)));
        return result;
    }
}
