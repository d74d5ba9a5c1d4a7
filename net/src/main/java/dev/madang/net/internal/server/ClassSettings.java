package dev.madang.net.internal.server;

import dev.madang.internal.record.StateClass;
import dev.madang.net.internal.wire.PosePrecision;
import dev.madang.state.Interest;
import dev.madang.state.Networked;

/** What {@link Networked} says of a class. An annotation is too slow to ask for each actor. */
record ClassSettings(
        StateClass type,
        Interest interest,
        float radius,
        float priority,
        float frequency,
        float quietFrequency,
        PosePrecision precision) {
    static ClassSettings of(StateClass type) {
        Networked settings = type.networked();
        return new ClassSettings(
                type,
                settings.interest(),
                settings.radius(),
                settings.priority(),
                settings.frequency(),
                settings.quietFrequency(),
                PosePrecision.of(settings));
    }
}
