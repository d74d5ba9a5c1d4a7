package dev.madang.desktop.internal.draw;

import dev.madang.desktop.internal.image.WrittenImage;
import dev.madang.math.Color;
import java.util.List;

/** Something that changes the whole picture that lies beneath it: light, fog or a {@link Shading}. */
public sealed interface Covering permits Covering.Light, Covering.Fog, Shading {
    /** Multiplies the picture by the light of some lamps and an ambient colour. */
    record Light(Color ambient, List<LitArea> lamps) implements Covering {}

    /**
     * A lamp, and what it reaches.
     *
     * @param fan its own place and then its area's outline, as pairs of offsets in radii
     */
    @SuppressWarnings("ArrayRecordComponent") // It goes to the driver as it is, and is never compared.
    record LitArea(Lamp lamp, float[] fan) {}

    /**
     * Covers what is out of sight.
     *
     * @param cells how far each is known, in red, and in sight, in green. The first row is the lowest.
     */
    record Fog(WrittenImage cells, Color unseen, Color remembered) implements Covering {}
}
