package dev.madang.net.internal.server;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;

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

    /** Returns, in their order, as many of the most urgent as are likely to fit. */
    List<ActorChannel> choose(List<ActorChannel> waiting, ToDoubleFunction<ActorChannel> urgency) {
        long needed = 0;
        for (int i = 0; i < waiting.size(); i++) {
            needed += waiting.get(i).lastBits;
        }
        if (needed <= credit) {
            return waiting;
        }
        // The bits of a positive float sort as the float does.
        long[] ranking = new long[waiting.size()];
        Arrays.setAll(
                ranking,
                i -> (long) Float.floatToIntBits((float) urgency.applyAsDouble(waiting.get(i))) << 32
                        | (Integer.MAX_VALUE - i));
        Arrays.sort(ranking);
        BitSet chosen = new BitSet();
        double left = credit;
        for (int rank = ranking.length - 1; rank >= 0 && left > 0; rank--) {
            int index = Integer.MAX_VALUE - (int) ranking[rank];
            chosen.set(index);
            left -= waiting.get(index).lastBits;
        }
        List<ActorChannel> result = new ArrayList<>(chosen.cardinality());
        chosen.stream().forEach(index -> result.add(waiting.get(index)));
        return result;
    }
}
