package dev.madang.internal.actors;

import dev.madang.internal.record.Records;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Actors in an order that depends on their state alone, so that it is the same on every peer and after a restore.
 * Removal is lazy: {@link #settled} drops those that no longer belong.
 */
public final class ActorList {
    private static final Comparator<ActorEntry> OLDEST_FIRST =
            (a, b) -> a.birthTick != b.birthTick ? Long.compare(a.birthTick, b.birthTick) : Long.compare(a.id, b.id);

    private static final int BATCH = 32;

    /** Fewer actors than this stay in the cache from one step to the next. */
    private static final int LEAST_TO_PREFETCH = 2048;

    private final Predicate<ActorEntry> belongs;
    private ActorEntry[] actors = new ActorEntry[4];
    /** The id that each had when it was added, which tells a pooled object from its next life. */
    private long[] ids = new long[4];

    private int size;
    private long lastBirthTick;
    private int departures;
    private boolean unsorted;

    /** Keeps the loads of a prefetch from being optimised away. */
    @SuppressWarnings("unused")
    private int prefetched;

    ActorList(Predicate<ActorEntry> belongs) {
        this.belongs = belongs;
    }

    public int size() {
        return size;
    }

    public ActorEntry get(int index) {
        return actors[index];
    }

    /**
     * Call it with each index of a loop over the actors. Such a loop waits on memory, one actor at a time. This loads a batch
     * of them in a loop so short that the CPU has many of those waits under way at once.
     */
    public void prefetch(int index) {
        if (index % BATCH == 0 && size >= LEAST_TO_PREFETCH) {
            prefetchBatch(index, false);
        }
    }

    public void prefetchWithRecords(int index) {
        if (index % BATCH == 0 && size >= LEAST_TO_PREFETCH) {
            prefetchBatch(index, true);
        }
    }

    private void prefetchBatch(int from, boolean records) {
        int to = Math.min(size, from + BATCH);
        int sum = 0;
        for (int i = from; i < to; i++) {
            sum += actors[i].key + actors[i].components.length;
        }
        for (int i = from; i < to; i++) {
            ActorEntry entry = actors[i];
            sum += (int) entry.actor.transform().position().x();
            if (records && entry.headerEnd != 0) {
                sum += entry.record[Records.POSITION] + entry.record[entry.record.length - 1];
            }
        }
        prefetched = sum;
    }

    /** Returns a copy, which spawns and despawns leave as it is. */
    public List<ActorEntry> toList() {
        return List.of(Arrays.copyOf(actors, size));
    }

    void add(ActorEntry actor) {
        if (size == actors.length) {
            actors = Arrays.copyOf(actors, size * 2);
            ids = Arrays.copyOf(ids, size * 2);
        }
        unsorted |= size > 0
                && (actor.birthTick == lastBirthTick ? actor.id <= ids[size - 1] : actor.birthTick < lastBirthTick);
        lastBirthTick = actor.birthTick;
        ids[size] = actor.id;
        actors[size++] = actor;
    }

    /** Notes that a member no longer belongs, and tells whether most no longer do. */
    boolean departed() {
        return ++departures > size / 2;
    }

    public ActorList settled() {
        if (departures > 0) {
            retain(false);
        }
        if (unsorted) {
            Arrays.sort(actors, 0, size, OLDEST_FIRST);
            retain(true);
        }
        unsorted = false;
        departures = 0;
        return this;
    }

    private void retain(boolean afterSorting) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            ActorEntry actor = actors[i];
            // One that left and came back is here twice, and sorting has put the two together.
            if (afterSorting ? kept == 0 || actors[kept - 1] != actor : actor.id == ids[i] && belongs.test(actor)) {
                ids[kept] = actor.id;
                actors[kept++] = actor;
                lastBirthTick = actor.birthTick;
            }
        }
        Arrays.fill(actors, kept, size, null);
        size = kept;
    }
}
