package dev.madang.replay;

import dev.madang.engine.ChangeLog;
import dev.madang.engine.Engine;
import dev.madang.engine.Records;
import dev.madang.engine.Step;
import dev.madang.storage.ByteSink;
import dev.madang.storage.SchemaWriter;
import dev.madang.storage.StoredState;
import java.util.Arrays;

/** Encodes each step: how the state changed, the messages to show again, and what caused it all. */
final class StepWriter {
    private final Engine engine;
    private final boolean authority;
    private final SchemaWriter schema;
    private final EventWriter events;
    private final ByteSink out = new ByteSink();
    /** The state as a reader will have it. */
    private StoredState written = new StoredState();

    StepWriter(Engine engine, boolean authority, SchemaWriter schema) {
        this.engine = engine;
        this.authority = authority;
        this.schema = schema;
        events = new EventWriter(schema);
    }

    void begin() {
        written = StoredState.of(engine.state(), engine.localPlayerId());
        written.records().forEach(schema::note);
    }

    byte[] keyframe() {
        return written.toBytes();
    }

    byte[] encode(Step step) {
        int[] globals = StoredState.globalWords(engine.globals(), engine.localPlayerId());
        out.delta(written.globalWords(), globals);
        written.setGlobalWords(globals);
        if (authority) {
            ChangeLog changes = engine.lastChanges();
            for (int entry = 0; entry < changes.size(); entry++) {
                writeChange(changes.id(entry));
            }
        } else {
            // What a correction changed is in no step's log.
            engine.state().records().forEach(record -> writeChange(Records.id(record)));
            Arrays.stream(written.ids()).forEach(this::writeChange);
        }
        out.number(0);
        out.section(events.shown(step));
        out.section(authority ? events.causes(step) : new byte[0]);
        return out.take();
    }

    private void writeChange(long id) {
        int[] before = written.record(id);
        if (!Records.same(before, engine.lastRecord(id))) {
            int[] after = Records.copy(engine.lastRecord(id));
            schema.note(after);
            out.number(id);
            out.delta(before, after);
            written.put(id, after);
        }
    }
}
