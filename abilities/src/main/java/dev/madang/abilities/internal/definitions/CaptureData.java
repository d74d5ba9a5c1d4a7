package dev.madang.abilities.internal.definitions;

import dev.madang.abilities.Attribute;
import dev.madang.abilities.Capture;
import java.util.List;

/**
 * Which value of whose attribute a {@link Capture} reads.
 *
 * @param ofSource whether it reads the effect's source, and not its target
 * @param snapshot whether it reads once, and does not follow the attribute
 */
public record CaptureData(Attribute attribute, boolean ofSource, Reading reading, boolean snapshot)
        implements Fingerprint.Composite {
    public enum Reading {
        CURRENT,
        BASE,
        BONUS
    }

    @Override
    public List<?> inputs() {
        return List.of(attribute, ofSource, reading, snapshot);
    }
}
