package dev.madang.desktop.internal.backend.emoji;

import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_PAINT_EXTEND_PAD;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_PAINT_EXTEND_REFLECT;

import java.util.Comparator;
import java.util.List;

/** The colours along a gradient. */
final class ColorLine {
    record Stop(float offset, int argb) {}

    private final List<Stop> stops;
    private final int extend;

    /** Beyond its stops, it goes on in one of HarfBuzz's extend modes. */
    ColorLine(List<Stop> stops, int extend) {
        this.stops =
                stops.stream().sorted(Comparator.comparingDouble(Stop::offset)).toList();
        this.extend = extend;
    }

    /** Returns premultiplied ARGB, which is clear for NaN. */
    int at(double offset) {
        double within = stops.isEmpty() ? Double.NaN : extended(offset);
        if (Double.isNaN(within)) {
            return 0;
        }
        int next = 0;
        while (next < stops.size() - 1 && stops.get(next).offset <= within) {
            next++;
        }
        Stop from = stops.get(Math.max(0, next - 1));
        Stop to = stops.get(next);
        double share = within >= to.offset
                ? 1
                : within <= from.offset ? 0 : (within - from.offset) / (to.offset - from.offset);
        double fromWeight = (1 - share) * (from.argb >>> 24);
        double toWeight = share * (to.argb >>> 24);
        int mixed = (int) Math.round(fromWeight + toWeight) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            double channel = fromWeight * ((from.argb >> shift) & 0xFF) + toWeight * ((to.argb >> shift) & 0xFF);
            mixed |= (int) Math.round(channel / 255) << shift;
        }
        return mixed;
    }

    private double extended(double offset) {
        double first = stops.get(0).offset;
        double length = stops.get(stops.size() - 1).offset - first;
        if (extend == HB_PAINT_EXTEND_PAD || stops.size() == 1) {
            return offset;
        }
        double laps = (offset - first) / length;
        double part = laps - Math.floor(laps);
        boolean backwards = extend == HB_PAINT_EXTEND_REFLECT && Math.floor(laps) % 2 != 0;
        return first + length * (backwards ? 1 - part : part);
    }
}
