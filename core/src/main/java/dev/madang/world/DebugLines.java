package dev.madang.world;

import dev.madang.internal.kernel.Globals;
import dev.madang.internal.kernel.StepContext;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Lines that code adds to show what it is doing, for any view to draw. They are in world space, stay in the process that
 * added them, and are not state; a re-simulated tick adds none. Use it on the world's thread, on the server or a client.
 */
public final class DebugLines {
    /** The most that are kept. Beyond it, each new line replaces the oldest. */
    public static final int MAX_LINES = 10_000;

    /** One line to draw, with both ends in world space. */
    public record Line(Color color, Vec3 from, Vec3 to) {}

    private record Shown(Line line, long until) {}

    private final StepContext context;
    private final Globals globals;
    private final Deque<Shown> shown = new ArrayDeque<>();
    /** Counts ticks that were run for the first time, so a rewind does not bring lines back or hold them. */
    private long clock;

    DebugLines(StepContext context, Globals globals) {
        this.context = context;
        this.globals = globals;
    }

    /** Shows a line for some seconds of game time; 0 shows it until the next tick begins. */
    public void line(Color color, Vec3 from, Vec3 to, float seconds) {
        long until = clock + Math.max(1, context.ticksIn(seconds));
        if (!Float.isFinite(from.length() + to.length())) {
            throw new IllegalArgumentException("A debug line must be finite, but is from " + from + " to " + to);
        }
        if (!context.isResimulating()) {
            if (shown.size() == MAX_LINES) {
                shown.remove();
            }
            shown.add(new Shown(new Line(color, from, to), until));
        }
    }

    /** Shows a line in the plane Z = 0. */
    public void line(Color color, Vec2 from, Vec2 to, float seconds) {
        line(color, from.withZ(0), to.withZ(0), seconds);
    }

    /** Shows a line from a point to that point plus a vector. */
    public void ray(Color color, Vec3 from, Vec3 along, float seconds) {
        line(color, from, from.plus(along), seconds);
    }

    /** Shows a line from a point to that point plus a vector, in the plane Z = 0. */
    public void ray(Color color, Vec2 from, Vec2 along, float seconds) {
        line(color, from, from.plus(along), seconds);
    }

    /** Returns those to draw now, oldest first. */
    public List<Line> lines() {
        return shown.isEmpty() ? List.of() : shown.stream().map(Shown::line).toList();
    }

    /** Runs first in a step. A pause keeps the lines, so that they can be studied. */
    void age() {
        if (!context.isResimulating() && !globals.paused && !shown.isEmpty()) {
            clock++;
            shown.removeIf(each -> each.until <= clock);
        }
    }
}
