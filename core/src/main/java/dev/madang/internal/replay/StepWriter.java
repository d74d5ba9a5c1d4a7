package dev.madang.internal.replay;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.rope.Rope;
import dev.madang.internal.storage.ByteSink;
import dev.madang.internal.storage.SchemaWriter;
import dev.madang.internal.storage.Splice;
import dev.madang.internal.storage.StoredState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encodes each step: how the state changed, the messages to show again, and what caused it all. */
final class StepWriter {
    private final Engine engine;
    private final boolean authority;
    private final SchemaWriter schema;
    private final EventWriter events;
    private final ByteSink out = new ByteSink();
    /** The state as a reader will have it. */
    private final StateFollower written;

    StepWriter(Engine engine, boolean authority, SchemaWriter schema) {
        this.engine = engine;
        this.authority = authority;
        this.schema = schema;
        events = new EventWriter(schema);
        written = new StateFollower(engine, authority);
        written.state.records().forEach(schema::note);
    }

    byte[] keyframe() {
        return written.state.toBytes();
    }

    /** Returns the contents of the block that says how the run failed. {@code step} is the one that threw, if any did. */
    byte[] failure(String error, @Nullable StepInput step) {
        out.text(error);
        out.flag(authority && step != null);
        if (authority && step != null) {
            out.section(events.causes(step));
        }
        return out.take();
    }

    byte[] encode(StepInput step) {
        out.delta(
                written.state.globalWords(),
                StoredState.globalWords(engine.state().globals(), engine.state().localPlayerId()));
        written.catchUp(new StateFollower.Listener() {
            @Override
            public void changed(long id, int[] before, int[] after) {
                schema.note(after);
                out.number(id);
                boolean large = Math.min(before.length, after.length) > Rope.LARGE;
                out.delta(before, large ? Splice.aligning(engine.catalog(), before, after) : List.of(), after);
            }

            @Override
            public void patched(long id, int[] before, RecordPatch patch) {
                schema.note(engine.state().lastRecord(id));
                out.number(id);
                patch.write(out, before);
            }
        });
        out.number(0);
        out.section(events.shown(step));
        out.section(authority ? events.causes(step) : new byte[0]);
        return out.take();
    }
}
