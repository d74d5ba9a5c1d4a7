package dev.madang.abilities.internal.definitions;

import dev.madang.abilities.EffectContext;
import dev.madang.abilities.Magnitude;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * How a {@link Magnitude} is worked out.
 *
 * @param inputs what it was made from, for the fingerprint
 * @param captures the attributes that it reads
 * @param isCustom whether it calls code of the game's
 */
public record MagnitudeData(
        List<?> inputs, List<CaptureData> captures, boolean isCustom, ToDoubleFunction<EffectContext> formula)
        implements Fingerprint.Composite {
    public float in(EffectContext context) {
        return (float) formula.applyAsDouble(context);
    }
}
