package dev.madang.internal.replay;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Records;
import dev.madang.internal.storage.StoredState;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;

/** Keeps a copy of a world's records up to date, step by step. */
final class StateFollower {
    interface Listener {
        /** Either record is empty where there was, or is, no such actor. */
        void changed(long id, int[] before, int[] after);

        /** Tells of a change to a large record, whose array is then patched in place. */
        void patched(long id, int[] before, RecordPatch patch);
    }

    final StoredState state;
    private final Engine engine;
    private final boolean authority;
    private final Long2ObjectOpenHashMap<LargeRecord> largeRecords = new Long2ObjectOpenHashMap<>();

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
            engine.inspection().actors().forEach(actor -> catchUp(actor.id(), listener));
            Arrays.stream(state.ids()).forEach(id -> catchUp(id, listener));
        }
    }

    private void catchUp(long id, Listener listener) {
        int[] before = state.record(id);
        LargeRecord large = LargeRecord.of(engine.catalog(), engine.state().lastRecord(id));
        LargeRecord last = large == null ? largeRecords.remove(id) : largeRecords.put(id, large);
        RecordPatch patch = large == null || last == null ? null : last.patchTo(large, before);
        if (patch != null) {
            if (patch.size() > 0) {
                listener.patched(id, before, patch);
                patch.applyTo(state.ownRecord(id));
            }
            return;
        }
        int[] after = Records.same(before, engine.state().lastRecord(id))
                ? before
                : engine.state().flatRecord(id);
        if (after != before && !Records.same(before, after)) {
            listener.changed(id, before, after);
            state.put(id, after);
        }
    }
}
