package dev.madang.internal.replay;

import dev.madang.UserError;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.files.AtomicFile;
import dev.madang.internal.storage.Block;
import dev.madang.internal.storage.ByteSink;
import dev.madang.internal.storage.FileProblem;
import dev.madang.internal.storage.Limits;
import dev.madang.internal.storage.SchemaWriter;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records every step of a world from now until it is closed. Use it between steps, on the world's thread. */
public final class ReplayWriter implements AutoCloseable {
    private static final int BACKLOG_BYTES = 2 * Limits.BLOCK_BYTES;
    /** A busy world ends its block before the second is over. */
    private static final int FULL_BLOCK_BYTES = 1 << 20;
    /** A keyframe is due after this many times its size in changes, which bounds both its share of the file and a seek. */
    private static final int CHANGES_PER_KEYFRAME = 4;

    private final Path file;
    private final World world;
    private final Engine engine;
    private final BackgroundWriter writer;
    private final SchemaWriter schema;
    private final ByteSink block = new ByteSink();
    private @Nullable StepWriter steps;
    private int stepsInBlock;
    private long bytesUntilKeyframe;
    private boolean closed;
    private @Nullable FileProblem failure;

    ReplayWriter(Simulation simulation, Class<?> rules, Path file, BackgroundWriter writer) {
        this.file = file;
        this.writer = writer;
        world = simulation.world();
        engine = Engine.of(simulation);
        schema = new SchemaWriter(engine);
        engine.steps().observe(step -> attempt(() -> record(step)));
        attempt(() -> {
            writer.write(Block.Kind.GAME, 0, schema.game(world, rules));
            steps = new StepWriter(engine, world.hasAuthority(), schema);
            writeKeyframe();
        });
    }

    /**
     * Starts a file that only this user can read. Any with that name is kept under another. If the disk later fails or
     * falls far behind, the recording ends with a warning, the game goes on, and {@link #close} throws.
     *
     * @param rules those that the game starts with, whichever are running now
     * @param mayWait lets a step wait for a disk that is far behind, which suits a run that keeps no real time
     */
    public static ReplayWriter start(Simulation simulation, Class<?> rules, Path file, boolean mayWait) {
        try {
            return new ReplayWriter(
                    simulation, rules, file, new BackgroundWriter(create(file), BACKLOG_BYTES, mayWait));
        } catch (IOException e) {
            throw new UserError(FileProblem.of(e).line("record", file), e);
        } catch (FileProblem e) {
            throw new UserError(e.line("record", file), e);
        }
    }

    /** Notes the exception that ends the run, and what had come into the step that threw it. Close the file next. */
    public void crashed(Throwable error) {
        attempt(() -> {
            endBlock();
            write(
                    Block.Kind.FAILURE,
                    0,
                    Objects.requireNonNull(steps)
                            .failure(
                                    FileProblem.plain(error.toString()),
                                    engine.steps().failedStep()));
        });
    }

    /** Finishes the file and waits for the disk. It throws a {@link UserError} if the recording is incomplete. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            try {
                if (failure == null) {
                    endBlock();
                    writer.write(Block.Kind.END, 0, new byte[0]);
                }
            } finally {
                writer.close();
            }
        } catch (FileProblem e) {
            failure = Objects.requireNonNullElse(failure, e);
        }
        if (failure != null) {
            throw new UserError(failure.line("record all of", file) + "; what it has so far can be played", failure);
        }
    }

    private static OutputStream create(Path file) throws IOException {
        AtomicFile draft = new AtomicFile(file);
        try {
            Path earlier = draft.publishKeepingEarlier();
            if (earlier != null) {
                System.getLogger("dev.madang")
                        .log(System.Logger.Level.INFO, FileProblem.plain("The earlier " + file + " is now " + earlier));
            }
            return draft.out();
        } catch (IOException e) {
            draft.close();
            throw e;
        }
    }

    private void attempt(Runnable work) {
        if (closed || failure != null) {
            return;
        }
        try {
            work.run();
        } catch (FileProblem e) {
            failure = e;
            System.getLogger("dev.madang").log(System.Logger.Level.WARNING, e.line("go on recording", file));
        }
    }

    private void record(StepInput step) {
        block.section(Objects.requireNonNull(steps).encode(step));
        stepsInBlock++;
        // In slow motion a second has fewer steps.
        if (stepsInBlock >= world.tickRate() * Math.min(1, world.timeScale()) || block.size() >= FULL_BLOCK_BYTES) {
            endBlock();
            if (bytesUntilKeyframe <= 0) {
                writeKeyframe();
            }
        }
    }

    private void endBlock() {
        if (stepsInBlock > 0) {
            bytesUntilKeyframe -= block.size();
            write(Block.Kind.STEPS, stepsInBlock, block.take());
            stepsInBlock = 0;
        }
    }

    private void writeKeyframe() {
        byte[] keyframe = Objects.requireNonNull(steps).keyframe();
        bytesUntilKeyframe = (long) CHANGES_PER_KEYFRAME * keyframe.length;
        write(Block.Kind.KEYFRAME, 0, keyframe);
    }

    private void write(Block.Kind kind, int stepCount, byte[] raw) {
        if (schema.hasNewClasses()) {
            writer.write(Block.Kind.CLASSES, 0, schema.takeNewClasses());
        }
        writer.write(kind, stepCount, raw);
    }
}
