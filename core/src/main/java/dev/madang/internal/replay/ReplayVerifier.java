package dev.madang.internal.replay;

import dev.madang.UserError;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.WorldState;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.storage.BlockFile;
import dev.madang.internal.storage.ByteSource;
import dev.madang.internal.storage.FileKind;
import dev.madang.internal.storage.FileProblem;
import dev.madang.internal.storage.Migration;
import dev.madang.internal.storage.ScratchWorld;
import dev.madang.world.GameRules;
import dev.madang.world.Simulation;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a replay's steps again with this build's rules, and compares each outcome with the recorded one. One thread only. */
public final class ReplayVerifier implements AutoCloseable {
    private final Path file;
    private final ReplayReader reader;
    private final Consumer<String> notes;

    private final Migration migration;
    private final EventReader events;
    private final Long2ObjectLinkedOpenHashMap<int[]> recorded = new Long2ObjectLinkedOpenHashMap<>();

    private Simulation simulation;

    private ReplayVerifier(Path file, ReplayReader reader, Catalog catalog, Consumer<String> notes) {
        this.notes = notes;
        this.file = file;
        this.reader = reader;
        if (!reader.schema().hasAuthority()) {
            throw new FileProblem(
                    "it is a client's recording, which holds only what that client received; record on the server");
        }
        simulation = ScratchWorld.restore(catalog, reader.schema(), reader.state());
        migration = new Migration(Engine.of(simulation), reader.schema(), null);
        events = new EventReader(migration, reader.version());
        Engine.of(simulation).state().copy().records().forEach(record -> recorded.put(Records.id(record), record));
    }

    /**
     * Opens a replay at its start, or throws a {@link UserError}.
     *
     * @param notes is given one line if the file ends early, and one if the recorded run crashed
     */
    public static ReplayVerifier open(Path file, Class<? extends GameRules<?>> rules, Consumer<String> notes) {
        Catalog catalog = new Catalog(rules);
        ReplayReader reader = null;
        try {
            Consumer<String> aboutFile = clause -> notes.accept(FileProblem.plain(file + ": " + clause));
            reader = ReplayReader.open(BlockFile.open(file, FileKind.REPLAY), catalog, rules, aboutFile);
            return new ReplayVerifier(file, reader, catalog, aboutFile);
        } catch (FileProblem e) {
            if (reader != null) {
                reader.close();
            }
            throw new UserError(e.line("verify", file), e);
        }
    }

    /** Returns the world that is being simulated again. */
    public Simulation simulation() {
        return simulation;
    }

    /** Returns how many steps have been found to agree. */
    public long position() {
        return reader.position();
    }

    public boolean isAtEnd() {
        try {
            return !reader.hasNext();
        } catch (FileProblem e) {
            throw new UserError(e.line("verify", file), e);
        }
    }

    /** At the end, runs the step in which the recorded run crashed, if it did. What that throws is thrown on. */
    public void runFatalStep() {
        StepInput step;
        ReplayReader.Failure failure;
        try {
            failure = reader.failure();
            ByteSource causes = failure == null ? null : failure.causes();
            step = causes == null ? null : events.causes(causes);
        } catch (FileProblem e) {
            throw new UserError(e.line("verify", file), e);
        }
        if (failure == null) {
            return;
        }
        notes.accept("the recorded run crashed " + (step == null ? "outside the simulation" : "in the next step")
                + ", with " + failure.error());
        if (step != null) {
            // The world that is shown and reported stays at the last whole tick.
            Engine doomed = Engine.of(simulation);
            simulation = ScratchWorld.restore(doomed.catalog(), reader.schema(), reader.state());
            doomed.steps().replay(step);
            doomed.state().copy();
            notes.accept("that step does not throw in this build");
        }
    }

    /** Checks the next step, unless {@link #isAtEnd}, and throws a {@link UserError} that names the tick, actor and field if it differs. */
    public void advance() {
        if (isAtEnd()) {
            return;
        }
        try {
            ReplayReader.StoredStep step = reader.next();
            reader.checkKeyframe();
            step.changed().forEach(this::follow);
            events.shown(step.shown());
            String difference = differenceAfter(events.causes(step.causes()));
            if (difference != null) {
                boolean tables = !Engine.of(simulation).catalog().reloadables().isEmpty();
                long tick = reader.state().globals().time().tick();
                throw new UserError(
                        FileProblem.plain(file + " does not verify: when tick " + tick + " runs again, " + difference)
                                + "; the rules" + (tables ? " or a table's values" : "")
                                + " have changed, or depend on something that is not state");
            }
        } catch (FileProblem e) {
            throw new UserError(e.line("verify", file), e);
        }
    }

    @Override
    public void close() {
        reader.close();
    }

    private void follow(long id) {
        int[] stored = reader.state().record(id);
        if (stored.length == 0) {
            recorded.remove(id);
        } else {
            recorded.put(id, migration.record(stored));
        }
    }

    private @Nullable String differenceAfter(StepInput step) {
        Engine engine = Engine.of(simulation);
        WorldState actual;
        try {
            engine.steps().replay(step);
            actual = engine.state().copy();
        } catch (RuntimeException e) {
            // The recorded run got through this step, so a crash is a difference like any other.
            return "it throws " + e
                    + Arrays.stream(e.getStackTrace())
                            .findFirst()
                            .map(frame -> " in " + frame)
                            .orElse("");
        }
        // The recording has such a write from when the scan found it, which may be up to a second later.
        List<int[]> expected = recorded.values().stream()
                .map(record -> engine.state().wasLatelyWrittenUnseen(Records.id(record))
                        ? engine.state().flatRecord(Records.id(record))
                        : record)
                .toList();
        return new WorldState(reader.state().globals(), expected).difference(engine.catalog(), actual);
    }
}
