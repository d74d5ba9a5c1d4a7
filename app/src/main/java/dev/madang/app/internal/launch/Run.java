package dev.madang.app.internal.launch;

import dev.madang.UserError;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program: its flags, its loop and its report. Each loop hands a frame function the seconds that have
 * passed, until that returns false, the ticks are used up, or the process is told to stop. Main thread only.
 */
public final class Run {
    private static final int SECONDS_WITHOUT_DISPLAY = 10;
    private static final double NANOS = 1e9;

    private final Flags flags;
    private final Clock clock;
    private final Map<String, String> environment;
    private final String name;
    private final boolean headless;
    private final boolean hasTimeLimit;
    private final Report report = new Report();
    private volatile boolean stopped;
    /** Whether the current loop's frame function has ended it. Another loop may follow. */
    private boolean loopEnded;

    private @Nullable UserError deferredFailure;
    private long lastFrameNanos;
    private long lastTickNanos;

    Run(String name, Flags flags, Clock clock, boolean hasDisplay, Map<String, String> environment) {
        this.environment = environment;
        this.name = name;
        this.flags = flags;
        this.clock = clock;
        boolean wantsWindow = !flags.headless && !flags.server && !flags.verify;
        headless = !wantsWindow || !hasDisplay;
        hasTimeLimit =
                wantsWindow && !hasDisplay && !flags.isNetworked() && flags.ticks == null && flags.replay == null;
        if (wantsWindow && !hasDisplay) {
            System.err.println("There is no display, so " + name + " runs "
                    + (hasTimeLimit ? SECONDS_WITHOUT_DISPLAY + " seconds of game time " : "") + "without a window.");
        }
        stopped = flags.ticks != null && flags.ticks == 0;
    }

    /** Returns the simple name of the program's class. */
    public String name() {
        return name;
    }

    public Flags flags() {
        return flags;
    }

    public Clock clock() {
        return clock;
    }

    /** Returns an environment variable, or empty. */
    public String variable(String name) {
        return environment.getOrDefault(name, "").strip();
    }

    public Report report() {
        return report;
    }

    /** Tells whether there is to be no window: by choice, on a dedicated server, to verify, or for want of a display. */
    public boolean isHeadless() {
        return headless;
    }

    /** Ends the loop after the current frame. Any thread. */
    public void stop() {
        stopped = true;
    }

    /** Lets the run go on, and makes it end with an error. */
    public void failAtEnd(UserError error) {
        deferredFailure = error;
    }

    void throwDeferredFailure() {
        if (deferredFailure != null) {
            throw deferredFailure;
        }
    }

    /** Runs, times and counts one tick; once the run is over it returns false instead. */
    public boolean tick(int tickRate, Runnable tick) {
        if (stopped) {
            return false;
        }
        long start = clock.nanos();
        tick.run();
        lastTickNanos = clock.nanos() - start;
        report.tickTook(lastTickNanos);
        long limit = flags.ticks != null
                ? flags.ticks
                : hasTimeLimit ? (long) SECONDS_WITHOUT_DISPLAY * tickRate : Long.MAX_VALUE;
        if (report.ticks >= limit) {
            stop();
        }
        return true;
    }

    public long lastTickNanos() {
        return lastTickNanos;
    }

    /** Runs frames at the pace of a display. */
    public void loop(Display display, DoublePredicate frame) {
        Runnable shownFrame = () -> {
            if (runFrame(frame, secondsSinceLastFrame())) {
                display.show();
            }
        };
        for (beginLoop(); isLooping(); shownFrame.run()) {
            if (!display.poll(shownFrame)) {
                stop();
            }
        }
    }

    /** Runs frames by the clock, and sleeps before each for the seconds that {@code pause} gives. */
    public void loopInRealTime(DoubleSupplier pause, DoublePredicate frame) {
        beginLoop();
        while (isLooping()) {
            clock.sleep(lastFrameNanos + Math.round(pause.getAsDouble() * NANOS) - clock.nanos());
            runFrame(frame, secondsSinceLastFrame());
        }
    }

    /** Runs frames as fast as they go, and tells each that the seconds which {@code length} gives have passed. */
    public void loopFlatOut(DoubleSupplier length, DoublePredicate frame) {
        beginLoop();
        while (isLooping()) {
            runFrame(frame, length.getAsDouble());
        }
    }

    private void beginLoop() {
        loopEnded = false;
        lastFrameNanos = clock.nanos();
    }

    private boolean isLooping() {
        return !stopped && !loopEnded;
    }

    private boolean runFrame(DoublePredicate frame, double seconds) {
        loopEnded = !isLooping() || !frame.test(seconds);
        return !loopEnded;
    }

    private double secondsSinceLastFrame() {
        long before = lastFrameNanos;
        lastFrameNanos = clock.nanos();
        return (lastFrameNanos - before) / NANOS;
    }
}
