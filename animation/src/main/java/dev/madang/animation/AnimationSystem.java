package dev.madang.animation;

import dev.madang.animation.internal.events.DueEvent;
import dev.madang.internal.engine.Subsystem;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.World;
import dev.madang.world.WorldObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Advances a world's animations after its actors have ticked, and delivers their events. A {@code @Predicted} component
 * would make any owned actor predicted; this way an animation just follows its actor, and one that only plays is never
 * captured.
 */
final class AnimationSystem implements Subsystem {

    /** Advances an animation of a client-local actor, which is outside the simulation. */
    static final class LocalDriver extends Component {
        private transient @Nullable Animated driven;

        LocalDriver() {}

        LocalDriver(Animated driven) {
            this.driven = driven;
        }

        @Override
        protected void tick() {
            if (driven != null && actor().components(Animated.class).contains(driven)) {
                of(world()).advance(driven, () -> {});
            } else {
                remove();
            }
        }
    }

    private record Entry(Actor actor, Runnable touch) {}

    private final Host host;
    /** By id, which is the same on every peer. */
    private final Map<Long, Entry> entries = new TreeMap<>();

    private final List<DueEvent> events = new ArrayList<>();
    private @Nullable List<Entry> order;

    private AnimationSystem(Host host) {
        this.host = host;
    }

    static AnimationSystem of(World world) {
        return Subsystem.of(world, AnimationSystem.class, AnimationSystem::new);
    }

    /** Notes that an actor has an animation. */
    AnimationSystem track(Actor actor) {
        Entry known = entries.get(actor.id());
        if (known == null || !known.actor.equals(actor)) {
            entries.put(actor.id(), new Entry(actor, () -> host.touch(actor)));
            order = null;
        }
        return this;
    }

    /** Most of these are moves. A spawn or a restore is noted when the world looks for the subsystem. */
    @Override
    public void changed(Actor actor) {}

    @Override
    public void removed(Actor actor) {
        entries.remove(actor.id());
        order = null;
    }

    @Override
    public void afterActors() {
        List<Entry> now = order == null ? List.copyOf(entries.values()) : order;
        order = now;
        for (int i = 0; i < now.size(); i++) {
            Actor actor = now.get(i).actor;
            for (Component component : host.componentsOf(actor)) {
                if (component instanceof Animated animated && actor.isAlive() && host.simulates(actor)) {
                    advance(animated, now.get(i).touch);
                }
            }
        }
    }

    private void advance(Animated animated, Runnable touch) {
        events.clear();
        if (animated.isEnabled()) {
            animated.advance(host.world().tick(), touch, events);
        }
        Actor actor = animated.actor();
        for (int i = 0; i < events.size(); i++) {
            deliver(events.get(i), actor);
            for (Component component : host.componentsOf(actor)) {
                if (component.isEnabled()) {
                    deliver(events.get(i), component);
                }
            }
        }
    }

    private void deliver(DueEvent due, WorldObject part) {
        if (part instanceof ClipListener listener && part.actor().isAlive() && host.runs(part)) {
            host.call(part.actor(), () -> listener.onClipEvent(due.event(), due.clip()));
        }
    }
}
