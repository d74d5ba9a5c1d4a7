package dev.madang.world;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.StateAccess;
import dev.madang.internal.record.Records;
import java.util.List;

/** Tells where the engine itself has left a write for the scan of idle actors to find. */
final class UnseenWrites {
    private UnseenWrites() {}

    static List<Long> in(Simulation simulation) {
        StateAccess state = Engine.of(simulation).state();
        return state.copy().records().stream()
                .map(Records::id)
                .filter(state::wasLatelyWrittenUnseen)
                .toList();
    }
}
