package dev.madang.desktop.internal.views;

import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;

/** Finds the actors of one type that the frame before did not have. */
public final class AppearanceTracker<T> {
    private final Class<T> type;
    private final Consumer<? super T> reaction;
    private final Map<World, Set<Ref<Actor>>> known = new WeakHashMap<>();

    public AppearanceTracker(Class<T> type, Consumer<? super T> reaction) {
        this.type = type;
        this.reaction = reaction;
    }

    /** A world that is not being shown gets no reactions, now or later. */
    public void notice(World world, boolean shown) {
        Set<Ref<Actor>> before = known.getOrDefault(world, Set.of());
        Set<Ref<Actor>> present = new HashSet<>();
        for (T actor : world.all(type)) {
            Ref<Actor> ref = Ref.to((Actor) actor);
            present.add(ref);
            if (shown && !before.contains(ref)) {
                reaction.accept(actor);
            }
        }
        known.put(world, present);
    }
}
