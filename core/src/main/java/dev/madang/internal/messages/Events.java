package dev.madang.internal.messages;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.actors.Part;
import dev.madang.internal.codec.Subscription;
import dev.madang.internal.kernel.Faults;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.sequence.SequenceNode;
import dev.madang.internal.sequence.SequenceRun;
import dev.madang.state.Name;
import java.util.ArrayList;
import java.util.List;

/**
 * Delivers published events. Who listens follows from state alone: each {@code @Subscribe} method of a living actor,
 * less those that it has muted, and each sequence that waits for an event.
 */
public final class Events {
    private static final int MAX_DEPTH = 64;

    /** A subscription that has been left: the part's key, and the hash of the event class's name. */
    public record Mute(int part, int event) {
        static Mute of(Part part, Class<?> event) {
            return new Mute(part.key, Name.hashOf(event.getName()));
        }
    }

    private final StepContext context;
    private final ActorIndex actors;
    private final Faults faults;
    private int depth;

    public Events(StepContext context, ActorIndex actors, Faults faults) {
        this.context = context;
        this.actors = actors;
        this.faults = faults;
    }

    public void setSubscribed(Part part, Class<?> event, boolean subscribed) {
        if (part.stateClass().subscriptions().stream().noneMatch(each -> each.event() == event)) {
            throw new IllegalArgumentException(
                    part + " has no @Subscribe method that takes a " + event.getSimpleName() + "; add one");
        }
        ActorEntry actor = part.actor();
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

    public void publish(Record event) {
        if (depth == MAX_DEPTH) {
            throw new IllegalStateException("Events are nested " + MAX_DEPTH + " deep at " + event
                    + "; a subscriber publishes, perhaps through others, the event that it handles");
        }
        // Listing the calls first is what makes it safe to subscribe, leave, spawn and despawn during them.
        List<Runnable> calls = new ArrayList<>();
        ActorList listeners = actors.listeningFor(event.getClass());
        for (int i = 0; i < listeners.size(); i++) {
            ActorEntry actor = listeners.get(i);
            if (!actor.clientLocal || !context.phase().simulates()) {
                collect(actor, event, calls);
                for (ComponentEntry component : actor.components) {
                    collect(component, event, calls);
                }
            }
        }
        depth++;
        try {
            context.simulate(context.running(), () -> calls.forEach(Runnable::run));
        } finally {
            depth--;
        }
    }

    private void collect(Part part, Record event, List<Runnable> calls) {
        if (!context.runs(part)) {
            return;
        }
        ActorEntry actor = part.actor();
        for (Subscription subscription : part.stateClass().subscriptions()) {
            if (subscription.event().isInstance(event) && hears(part, subscription)) {
                calls.add(() -> {
                    if (hears(part, subscription)) {
                        faults.call(actor, () -> subscription.method().call(part.object(), event));
                    }
                });
            }
        }
        for (SequenceRun run : actor.runs) {
            for (SequenceNode.Event wait :
                    run.part == part.key && run.isLaidOut() ? run.program.events() : List.<SequenceNode.Event>of()) {
                if (wait.isWaiting(run)) {
                    calls.add(() -> {
                        if (run.goesOn(part.object())) {
                            faults.call(actor, () -> wait.offer(run, part.object(), event));
                        }
                    });
                }
            }
        }
    }

    private static boolean hears(Part part, Subscription subscription) {
        ActorEntry actor = part.actor();
        return actor.isAlive()
                && (!(part instanceof ComponentEntry component)
                        || (component.attached && component.component.isEnabled()))
                && (actor.muted.isEmpty() || !actor.muted.contains(Mute.of(part, subscription.event())));
    }
}
