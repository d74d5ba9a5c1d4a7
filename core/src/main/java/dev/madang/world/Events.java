package dev.madang.world;

import dev.madang.internal.codec.Subscription;
import dev.madang.state.Name;
import java.util.ArrayList;
import java.util.List;

/**
 * Delivers published events. Who listens follows from state alone: each {@code @Subscribe} method of a living actor,
 * less those that it has muted, and each sequence that waits for an event.
 */
final class Events {
    private static final int MAX_DEPTH = 64;

    /** A subscription that has been left: the part's key, and the hash of the event class's name. */
    record Mute(int part, int event) {
        static Mute of(WorldObject part, Class<?> event) {
            return new Mute(part.key, Name.hashOf(event.getName()));
        }
    }

    private final World world;
    private int depth;

    Events(World world) {
        this.world = world;
    }

    void setSubscribed(WorldObject part, Class<?> event, boolean subscribed) {
        if (part.stateClass().subscriptions().stream().noneMatch(each -> each.event() == event)) {
            throw new IllegalArgumentException(
                    part + " has no @Subscribe method that takes a " + event.getSimpleName() + "; add one");
        }
        Actor actor = part.actor();
        Mute mute = Mute.of(part, event);
        if (actor.muted.contains(mute) == subscribed) {
            List<Mute> muted = new ArrayList<>(actor.muted);
            if (!muted.remove(mute)) {
                muted.add(mute);
            }
            actor.touch();
            actor.muted = List.copyOf(muted);
        }
    }

    void publish(Record event) {
        if (depth == MAX_DEPTH) {
            throw new IllegalStateException("Events are nested " + MAX_DEPTH + " deep at " + event
                    + "; a subscriber publishes, perhaps through others, the event that it handles");
        }
        // Listing the calls first is what makes it safe to subscribe, leave, spawn and despawn during them.
        List<Runnable> calls = new ArrayList<>();
        ActorList listeners = world.actors.listening();
        for (int i = 0; i < listeners.size(); i++) {
            Actor actor = listeners.get(i);
            if (!actor.clientLocal || !world.phase.simulates()) {
                collect(actor, event, calls);
                for (Component component : actor.components) {
                    collect(component, event, calls);
                }
            }
        }
        depth++;
        try {
            world.simulate(world.actors.inSlot(world.runningSlot), () -> calls.forEach(Runnable::run));
        } finally {
            depth--;
        }
    }

    private void collect(WorldObject part, Record event, List<Runnable> calls) {
        if (!world.runs(part)) {
            return;
        }
        Actor actor = part.actor();
        for (Subscription subscription : part.stateClass().subscriptions()) {
            if (subscription.event().isInstance(event) && hears(part, subscription)) {
                calls.add(() -> {
                    if (hears(part, subscription)) {
                        world.faults.call(actor, () -> subscription.method().call(part, event));
                    }
                });
            }
        }
        for (SequenceRun run : actor.runs) {
            for (SequenceNode.Event wait :
                    run.part == part.key && run.isLaidOut() ? run.sequence.events : List.<SequenceNode.Event>of()) {
                if (wait.isWaiting(run)) {
                    calls.add(() -> {
                        if (run.goesOn(part)) {
                            world.faults.call(actor, () -> wait.offer(run, part, event));
                        }
                    });
                }
            }
        }
    }

    private static boolean hears(WorldObject part, Subscription subscription) {
        Actor actor = part.actor();
        return actor.isAlive()
                && (!(part instanceof Component component) || (component.attached && component.isEnabled()))
                && (actor.muted.isEmpty() || !actor.muted.contains(Mute.of(part, subscription.event())));
    }
}
