package dev.madang.app.internal.fleet;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.concurrent.Semaphore;

/**
 * A server's life under Agones. A thread of its own makes the calls, so that no tick waits for one, and only when the
 * loop prompts it, so that a hung loop falls silent.
 */
final class Agones {
    private static final String KEY_ANNOTATION = "join-key";
    private static final double SECONDS_BETWEEN_PROMPTS = 1;
    private static final int SHUTDOWN_ATTEMPTS = 4;
    private static final int MILLIS_BETWEEN_ATTEMPTS = 250;
    private static final int MILLIS_TO_STOP = 5000;

    private enum Course {
        RUN,
        SHUT_DOWN,
        FALL_SILENT
    }

    private final Sidecar sidecar;
    private final String joinKey;
    private final Thread caller = new Thread(this::follow, "madang-agones");
    private final Semaphore prompts = new Semaphore(0);
    private volatile Course course = Course.RUN;
    private volatile boolean allocated;
    /** The loop's own. */
    private double untilPrompt;

    // The caller's own.
    private boolean ready;
    private boolean failing;

    private Agones(Sidecar sidecar, String joinKey) {
        this.sidecar = sidecar;
        this.joinKey = joinKey;
    }

    static Agones start(Sidecar sidecar, String joinKey) {
        Agones agones = new Agones(sidecar, joinKey);
        agones.caller.setDaemon(true);
        agones.caller.start();
        return agones;
    }

    /** Notes that the loop has gone round. */
    void heartbeat(double seconds) {
        untilPrompt -= seconds;
        if (untilPrompt <= 0) {
            untilPrompt = SECONDS_BETWEEN_PROMPTS;
            prompts.release();
        }
    }

    boolean isAllocated() {
        return allocated;
    }

    /** Waits a few seconds at most. A server that has failed says nothing, so that Agones counts it as unhealthy. */
    void stop(boolean normally) {
        course = normally ? Course.SHUT_DOWN : Course.FALL_SILENT;
        prompts.release();
        try {
            caller.join(MILLIS_TO_STOP);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void follow() {
        try {
            while (awaitPrompt()) {
                report();
            }
            if (course == Course.SHUT_DOWN) {
                shutDown();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Takes all that came during a slow call as one, and returns false once the server has stopped. */
    private boolean awaitPrompt() throws InterruptedException {
        prompts.acquire();
        prompts.drainPermits();
        return course == Course.RUN;
    }

    private void report() {
        try {
            sidecar.health();
            if (!allocated) {
                advance(sidecar.gameServer());
            }
            if (failing) {
                Hosting.LOG.log(Level.INFO, "Agones' sidecar answers");
            }
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                Hosting.LOG.log(Level.WARNING, "Waiting for Agones' sidecar: " + e.getMessage());
            }
            failing = true;
        }
    }

    /**
     * The sidecar only queues an annotation, so ready waits until the key is on record, and no allocation lacks it. The
     * state is read first, as a repeated ready would put an allocated server back on offer.
     */
    private void advance(Sidecar.GameServer record) throws IOException {
        if (!record.annotation(KEY_ANNOTATION).equals(joinKey)) {
            sidecar.annotate(KEY_ANNOTATION, joinKey);
        } else if (record.isAllocated()) {
            allocated = true;
            Hosting.LOG.log(Level.INFO, "Allocated by Agones");
        } else if (!ready) {
            sidecar.ready();
            ready = true;
            Hosting.LOG.log(Level.INFO, "Ready for Agones to allocate");
        }
    }

    private void shutDown() throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            try {
                sidecar.shutdown();
                return;
            } catch (IOException e) {
                if (attempt == SHUTDOWN_ATTEMPTS) {
                    Hosting.LOG.log(Level.WARNING, "Agones was not told of the shutdown: " + e.getMessage());
                    return;
                }
                Thread.sleep(MILLIS_BETWEEN_ATTEMPTS);
            }
        }
    }
}
