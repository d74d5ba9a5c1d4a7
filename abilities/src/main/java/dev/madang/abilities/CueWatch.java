package dev.madang.abilities;

import dev.madang.internal.engine.Subsystem;
import dev.madang.state.ClientLocal;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ends a system's lasting cues for an actor that stops hearing it, and shows them to a new avatar. A despawned actor gets
 * no change callback, so this stands beside it, outside the simulation, for as long as it has such a cue.
 */
@ClientLocal
final class CueWatch extends Actor {
    /** An actor that has been shown the cues. A pool may give its object another id. */
    private record Witness(long id, Actor actor, List<AbilityObserver> observers) {}

    private transient long systemId;
    private transient List<Cues.Lasting> shown = List.of();
    private transient List<Witness> witnesses = List.of();

    /** Replaces the watches that a change of level despawned, along with all else, before their work was done. */
    static void revive(Scheduler scheduler) {
        if (!scheduler.cueWatches.isEmpty() && !scheduler.host.isResimulating()) {
            scheduler.cueWatches.replaceAll((id, watch) -> watch.isAlive() ? watch : watch.successor());
        }
    }

    /** Brings the audience up to date, before it is shown a change. */
    static void catchUp(AbilitySystem system) {
        CueWatch watch = of(system);
        if (watch != null) {
            watch.follow(system);
        }
    }

    /** Ends the cues of an earlier copy of a system that has just appeared, as a client has in a new level. */
    static void startOver(AbilitySystem system) {
        CueWatch watch = of(system);
        if (watch != null) {
            watch.follow(null);
            watch.shown = List.of();
        }
    }

    /** Notes that a system's observers have been shown the cues that it has now. */
    static void noteShown(AbilitySystem system) {
        List<Witness> audience =
                audienceOf(system).stream().map(CueWatch::witness).toList();
        boolean mayBeSeen = system.findAvatar() != system.actor()
                || audience.stream().anyMatch(witness -> !witness.observers.isEmpty());
        CueWatch watch = of(system);
        if (watch == null && mayBeSeen && !system.cues.isEmpty()) {
            watch = system.world().spawn(CueWatch.class);
            watch.systemId = system.actor().id();
            system.scheduler().cueWatches.put(watch.systemId, watch);
        }
        if (watch != null) {
            watch.shown = List.copyOf(system.cues);
            watch.witnesses = audience;
        }
    }

    @Override
    protected void tick() {
        Scheduler scheduler = scheduler();
        AbilitySystem system = scheduler.peek(Ref.withId(systemId));
        boolean attached = system != null
                && Arrays.asList(scheduler.host.componentsOf(system.actor())).contains(system);
        follow(attached ? system : null);
        if (!attached || shown.isEmpty()) {
            scheduler.cueWatches.remove(systemId, this);
            despawn();
        }
    }

    private CueWatch successor() {
        return world().spawn(CueWatch.class, next -> {
            next.systemId = systemId;
            next.shown = shown;
            next.witnesses = witnesses;
        });
    }

    private Scheduler scheduler() {
        return Subsystem.of(world(), Scheduler.class, Scheduler::new);
    }

    private void follow(@Nullable AbilitySystem system) {
        List<Actor> audience = system == null ? List.of() : audienceOf(system);
        List<Witness> staying = new ArrayList<>();
        for (Witness witness : witnesses) {
            if (audience.stream().anyMatch(actor -> actor.id() == witness.id)) {
                staying.add(witness);
            } else if (witness.actor.id() == witness.id) {
                show(witness, Cue.Kind.REMOVED);
            }
        }
        for (Actor actor : audience) {
            if (staying.stream().noneMatch(witness -> witness.id == actor.id())) {
                Witness newcomer = witness(actor);
                staying.add(newcomer);
                show(newcomer, Cue.Kind.WHILE_ACTIVE);
            }
        }
        witnesses = staying;
    }

    private void show(Witness witness, Cue.Kind kind) {
        for (Cues.Lasting cue : shown) {
            witness.observers.forEach(observer -> observer.onCue(cue.as(kind)));
        }
    }

    private static @Nullable CueWatch of(AbilitySystem system) {
        CueWatch watch = system.scheduler().cueWatches.get(system.actor().id());
        if (watch != null && !watch.isAlive()) {
            watch = watch.successor();
            system.scheduler().cueWatches.put(watch.systemId, watch);
        }
        return watch;
    }

    private static List<Actor> audienceOf(AbilitySystem system) {
        Actor avatar = system.findAvatar();
        return avatar == null || avatar == system.actor() ? List.of(system.actor()) : List.of(system.actor(), avatar);
    }

    private static Witness witness(Actor actor) {
        List<AbilityObserver> observers = new ArrayList<>();
        Listeners.visitParts(actor, AbilityObserver.class, observers::add);
        return new Witness(actor.id(), actor, observers);
    }
}
