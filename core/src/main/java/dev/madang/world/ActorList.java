package dev.madang.world;

import java.util.Arrays;
import java.util.Comparator;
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
    private int size;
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

    void add(Actor actor) {
        if (size == actors.length) {
            actors = Arrays.copyOf(actors, size * 2);
        }
        unsorted |= size > 0 && OLDEST_FIRST.compare(actors[size - 1], actor) >= 0;
        actors[size++] = actor;
    }

    /** Notes that a member no longer belongs, and tells whether most no longer do. */
    boolean departed() {
        return ++departures > size / 2;
    }

    ActorList settled() {
        if (unsorted) {
            Arrays.sort(actors, 0, size, OLDEST_FIRST);
        }
        if (unsorted || departures > 0) {
            int kept = 0;
            for (int i = 0; i < size; i++) {
                // One that left and came back is here twice, and sorting has put the two together.
                if (belongs.test(actors[i]) && (kept == 0 || actors[kept - 1] != actors[i])) {
                    actors[kept++] = actors[i];
                }
            }
            Arrays.fill(actors, kept, size, null);
            size = kept;
        }
        unsorted = false;
        departures = 0;
        return this;
    }
}
