package dev.madang.internal.replay;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Records;
import dev.madang.internal.storage.StoredState;
import java.util.Arrays;

/** Keeps a copy of a world's records up to date, step by step. */
final class StateFollower {
    interface Listener {
        /** Either record is empty where there was, or is, no such actor. */
        void changed(long id, int[] before, int[] after);
    }

    final StoredState state;
    private final Engine engine;
    private final boolean authority;

    StateFollower(Engine engine, boolean authority) {
        this.engine = engine;
        this.authority = authority;
        state = StoredState.of(engine.state().copy(), engine.state().localPlayerId());
    }

    /** Call it at the end of each step. */
    void catchUp(Listener listener) {
        state.setGlobalWords(
                StoredState.globalWords(engine.state().globals(), engine.state().localPlayerId()));
        if (authority) {
            ChangeLog changes = engine.state().lastChanges();
            for (int entry = 0; entry < changes.size(); entry++) {
                catchUp(changes.id(entry), listener);
            }
        } else {
            // What a correction changed is in no step's log.
            engine.state().copy().records().forEach(record -> catchUp(Records.id(record), listener));
            Arrays.stream(state.ids()).forEach(id -> catchUp(id, listener));
        }
    }

    private void catchUp(long id, Listener listener) {
        int[] before = state.record(id);
        int[] after = Records.same(before, engine.state().lastRecord(id)) ? before : engine.state().flatRecord(id);
        if (after != before && !Records.same(before, after)) {
            listener.changed(id, before, after);
            state.put(id, after);
        }
    }
}
