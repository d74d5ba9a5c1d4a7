package dev.madang.abilities.internal.definitions;

import dev.madang.abilities.Effect;
import dev.madang.abilities.Stacking;
import java.util.List;

/**
 * The settings of a {@link Stacking}.
 *
 * @param limit the most stacks; 0 for no limit
 */
public record StackingData(
        boolean bySource,
        int limit,
        Stacking.Duration duration,
        boolean keepsPeriod,
        Stacking.Expiry expiry,
        Stacking.Overflow overflow,
        List<Effect> overflowEffects)
        implements Fingerprint.Composite {
    @Override
    public List<?> inputs() {
        return List.of(bySource, limit, duration, keepsPeriod, expiry, overflow, overflowEffects);
    }
}
