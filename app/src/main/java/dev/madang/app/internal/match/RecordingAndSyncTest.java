package dev.madang.app.internal.match;

import dev.madang.app.internal.launch.Flags;
import dev.madang.app.internal.launch.Run;
import dev.madang.internal.engine.SyncTest;
import dev.madang.internal.replay.ReplayWriter;
import dev.madang.world.Simulation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The recorder and the sync test, if the flags ask for them. They begin once there is a world, which a client waits for. */
final class RecordingAndSyncTest implements AutoCloseable {
    private final Run run;
    private final Class<?> rules;
    private boolean begun;
    private @Nullable ReplayWriter recorder;

    RecordingAndSyncTest(Run run, Class<?> rules) {
        this.rules = rules;
        this.run = run;
    }

    void beginOnce(@Nullable Simulation simulation) {
        if (begun || simulation == null) {
            return;
        }
        begun = true;
        Flags flags = run.flags();
        Path file = flags.record();
        // The recorder goes first, so that it has the step at which a sync test fails.
        if (file != null) {
            recorder = ReplayWriter.start(simulation, rules, file, run.isHeadless() && !flags.isNetworked());
        }
        if (flags.syncTest()) {
            SyncTest.watch(simulation);
        }
    }

    void crashed(Throwable error) {
        if (recorder != null) {
            recorder.crashed(error);
        }
    }

    @Override
    public void close() {
        if (recorder != null) {
            recorder.close();
        }
    }
}
