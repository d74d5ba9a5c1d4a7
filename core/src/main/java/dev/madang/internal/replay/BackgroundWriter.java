package dev.madang.internal.replay;

import dev.madang.internal.storage.Block;
import dev.madang.internal.storage.BlockWriter;
import dev.madang.internal.storage.FileKind;
import dev.madang.internal.storage.FileProblem;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Compresses and writes blocks on a thread of its own. One other thread calls it. */
final class BackgroundWriter {
    private static final int SECONDS_TO_FINISH = 30;

    private final OutputStream out;
    private final BlockWriter blocks;
    private final Semaphore room;
    private final boolean mayWait;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread writer = new Thread(task, "madang-replay");
        writer.setDaemon(true);
        return writer;
    });
    private volatile @Nullable FileProblem failure;

    /**
     * Takes over a stream.
     *
     * @param backlogBytes how much may be waiting for the disk
     * @param mayWait whether a block beyond that waits for room, and is not refused
     */
    BackgroundWriter(OutputStream out, int backlogBytes, boolean mayWait) {
        this.out = out;
        this.mayWait = mayWait;
        blocks = new BlockWriter(out, FileKind.REPLAY);
        room = new Semaphore(backlogBytes);
    }

    /** Queues a block, or throws if an earlier one could not be written or too many are waiting. */
    void write(Block.Kind kind, int steps, byte[] raw) {
        throwFailure();
        if (mayWait) {
            room.acquireUninterruptibly(raw.length);
        } else if (!room.tryAcquire(raw.length)) {
            throw new FileProblem("the disk does not keep up with the game");
        }
        thread.execute(() -> {
            try {
                if (failure == null) {
                    blocks.write(kind, steps, raw);
                }
            } catch (IOException e) {
                failure = FileProblem.of(e);
            } catch (FileProblem e) {
                failure = e;
            } finally {
                room.release(raw.length);
            }
        });
    }

    /** Waits until all that was queued is on the disk, and throws if it is not. */
    void close() {
        thread.execute(() -> {
            try (out) {
                out.flush();
            } catch (IOException e) {
                failure = Objects.requireNonNullElse(failure, FileProblem.of(e));
            }
        });
        thread.shutdown();
        try {
            if (!thread.awaitTermination(SECONDS_TO_FINISH, TimeUnit.SECONDS)) {
                throw new FileProblem("the disk took more than " + SECONDS_TO_FINISH + " seconds over the end");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FileProblem("the wait for the disk was interrupted");
        }
        throwFailure();
    }

    private void throwFailure() {
        FileProblem problem = failure;
        if (problem != null) {
            throw problem;
        }
    }
}
