package dev.madang.net.server;

import dev.madang.engine.Records;
import dev.madang.net.wire.Protocol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The recent views of one actor for one kind of viewer. All clients of that kind share them as baselines. */
final class ViewHistory {
    static final class Version {
        final int[] view;
        /** The first snapshot with this view. */
        final long frame;
        /** The last snapshot with this view, once it has been replaced. */
        long heldUntil = Long.MAX_VALUE;

        Version(int[] view, long frame) {
            this.view = view;
            this.frame = frame;
        }
    }

    private final Deque<Version> versions = new ArrayDeque<>(2);

    ViewHistory(int[] view, long frame) {
        versions.add(new Version(view, frame));
    }

    Version newest() {
        return versions.getLast();
    }

    void add(int[] view, long frame, long previousFrame) {
        if (!Records.same(view, newest().view)) {
            newest().heldUntil = previousFrame;
            versions.add(new Version(view, frame));
        }
        while (versions.getFirst().heldUntil < frame - Protocol.WINDOW) {
            versions.removeFirst();
        }
    }

    /** Returns the version that a snapshot had, or null if it has been forgotten. */
    @Nullable
    Version at(long frame) {
        for (Iterator<Version> back = versions.descendingIterator(); back.hasNext(); ) {
            Version version = back.next();
            if (version.frame <= frame) {
                return version;
            }
        }
        return null;
    }
}
