package dev.madang.desktop;

import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the actors of one type that the frame before did not have. */
final class Arrivals<T> {
    private final Class<T> type;
    private final Consumer<? super T> reaction;
    private Set<Ref<Actor>> known = Set.of();

    Arrivals(Class<T> type, Consumer<? super T> reaction) {
        this.type = type;
        this.reaction = reaction;
    }

    void forget() {
        known = Set.of();
    }

    void notice(World world) {
        Set<Ref<Actor>> present = new HashSet<>();
        for (T actor : world.all(type)) {
            Ref<Actor> ref = Ref.to((Actor) actor);
            present.add(ref);
            if (!known.contains(ref)) {
                reaction.accept(actor);
            }
        }
        known = present;
    }
}
