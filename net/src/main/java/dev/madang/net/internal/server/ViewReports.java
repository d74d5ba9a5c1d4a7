package dev.madang.net.internal.server;

import dev.madang.net.internal.wire.ViewReport;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Holds a client's reports of what it saw until the frames of the inputs that they came with. */
final class ViewReports {
    /** A report, and the frame of its input. */
    record Dated(long frame, ViewReport report) {}

    private final Deque<Dated> waiting = new ArrayDeque<>();
    private @Nullable Dated current;

    /** Takes the report of the newest packet. One that is further ahead than an input may be is left out. */
    void add(long frame, ViewReport report, long furthest) {
        while (!waiting.isEmpty() && waiting.getLast().frame >= frame) {
            waiting.removeLast();
        }
        if (frame <= furthest) {
            waiting.add(new Dated(frame, report));
        }
    }

    /** Returns the last one up to a frame, or else the first; null if there has been none. */
    @Nullable
    Dated at(long frame) {
        while (!waiting.isEmpty() && waiting.getFirst().frame <= frame) {
            current = waiting.removeFirst();
        }
        return current != null ? current : waiting.peekFirst();
    }

    void clear() {
        waiting.clear();
        current = null;
    }
}
