package dev.madang.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Actors in an order that depends on their state alone, so that it is the same on every peer and after a restore.
 * Removal is lazy: {@link #settled} drops those that no longer belong.
 */
final class ActorList {
    private static final Comparator<Actor> OLDEST_FIRST =
            (a, b) -> a.birthTick != b.birthTick ? Long.compare(a.birthTick, b.birthTick) : Long.compare(a.id, b.id);

    private final Predicate<Actor> belongs;
    private Actor[] actors = new Actor[4];
    /** The id that each had when it was added, which tells a pooled object from its next life. */
    private long[] ids = new long[4];

    private int size;
    private long lastBirthTick;
    private int departures;
    private boolean unsorted;

    ActorList(Predicate<Actor> belongs) {
        this.belongs = belongs;
    }

    int size() {
        return size;
    }

    Actor get(int index) {
        return actors[index];
    }

    /** Returns those that game code may see, as {@link World#reach} hands them over. */
    <T> List<T> reachAll(World world, Class<T> type) {
        List<T> reached = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            Actor actor = world.reach(actors[i]);
            if (actor != null) {
                reached.add(type.cast(actor));
            }
        }
        return Collections.unmodifiableList(reached);
    }

    void add(Actor actor) {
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

    ActorList settled() {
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
            Actor actor = actors[i];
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
