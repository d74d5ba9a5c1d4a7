package dev.madang.internal.actors;

import dev.madang.internal.codec.Subscription;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;

/** The actors that have a method or a sequence for one class of event, whether or not they would hear it now. */
final class Listeners {
    private final Class<?> event;
    private final LongOpenHashSet ids = new LongOpenHashSet();
    private final ActorList list = new ActorList(actor -> actor.slot >= 0 && ids.contains(actor.id));

    Listeners(Class<?> event) {
        this.event = event;
    }

    void update(ActorEntry actor, boolean listens) {
        if (listens && takesEvent(actor)) {
            if (ids.add(actor.id)) {
                list.add(actor);
            }
        } else if (ids.remove(actor.id) && list.departed()) {
            list.settled();
        }
    }

    ActorList settled() {
        return list.settled();
    }

    private boolean takesEvent(ActorEntry actor) {
        return subscribes(actor)
                || Arrays.stream(actor.components).anyMatch(this::subscribes)
                || actor.runs.stream()
                        .flatMap(run -> run.program.events().stream())
                        .anyMatch(wait -> wait.type().isAssignableFrom(event));
    }

    private boolean subscribes(Part part) {
        for (Subscription subscription : part.stateClass().subscriptions()) {
            if (subscription.event().isAssignableFrom(event)) {
                return true;
            }
        }
        return false;
    }
}
