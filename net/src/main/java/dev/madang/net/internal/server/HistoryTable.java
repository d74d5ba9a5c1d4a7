package dev.madang.net.internal.server;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The histories that some client watches, each under an index by which a row of {@link KnownActors} names it. */
final class HistoryTable {
    private final IntArrayList free = new IntArrayList();
    private @Nullable VersionHistory[] histories = new VersionHistory[16];
    private int used;

    VersionHistory get(int index) {
        return requireNonNull(histories[index]);
    }

    /** Adds a client, and returns the index. */
    int watch(VersionHistory history, KnownActors client, int row) {
        if (history.watchers.isEmpty()) {
            history.index = free.isEmpty() ? used++ : free.popInt();
            histories = used > histories.length ? Arrays.copyOf(histories, 2 * used) : histories;
            histories[history.index] = history;
        }
        history.watchers.add(client, row);
        return history.index;
    }

    /** Lets a client go. A history ends with its last. */
    void release(VersionHistory history, KnownActors client) {
        history.watchers.remove(client);
        if (history.watchers.isEmpty()) {
            histories[history.index] = null;
            free.add(history.index);
            history.actor.remove(history);
        }
    }
}
