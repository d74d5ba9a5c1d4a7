package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilityObserver;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Cue;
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
public final class CueTracker extends Actor {
    /** An actor that has been shown the cues. A pool may give its object another id. */
    private record Viewer(long id, Actor actor, List<AbilityObserver> observers) {}

    private transient long systemId;
    private transient List<Cues.Lasting> shown = List.of();
    private transient List<Viewer> viewers = List.of();

    /** Replaces the trackers that a change of level despawned, along with all else, before their work was done. */
    static void revive(AbilityScheduler scheduler) {
        if (!scheduler.cueTrackers.isEmpty() && !scheduler.host.isResimulating()) {
            scheduler.cueTrackers.replaceAll((id, tracker) -> tracker.isAlive() ? tracker : tracker.successor());
        }
    }

    /** Brings the audience up to date, before it is shown a change. */
    static void catchUp(AbilitySystem system) {
        CueTracker tracker = of(system);
        if (tracker != null) {
            tracker.follow(system);
        }
    }

    /** Ends the cues of an earlier copy of a system that has just appeared, as a client has in a new level. */
    public static void startOver(AbilitySystem system) {
        CueTracker tracker = of(system);
        if (tracker != null) {
            tracker.follow(null);
            tracker.shown = List.of();
        }
    }

    /** Notes that a system's observers have been shown the cues that it has now. */
    static void noteShown(AbilitySystem system) {
        SystemState state = SystemState.of(system);
        List<Viewer> audience =
                audienceOf(system).stream().map(CueTracker::viewer).toList();
        boolean mayBeSeen = system.findAvatar() != system.actor()
                || audience.stream().anyMatch(viewer -> !viewer.observers.isEmpty());
        CueTracker tracker = of(system);
        if (tracker == null && mayBeSeen && !state.cues().isEmpty()) {
            tracker = system.world().spawn(CueTracker.class);
            tracker.systemId = system.actor().id();
            AbilityScheduler.of(system).cueTrackers.put(tracker.systemId, tracker);
        }
        if (tracker != null) {
            tracker.shown = List.copyOf(state.cues());
            tracker.viewers = audience;
        }
    }

    @Override
    protected void tick() {
        AbilityScheduler scheduler = scheduler();
        AbilitySystem system = scheduler.peek(Ref.withId(systemId));
        boolean attached = system != null
                && Arrays.asList(scheduler.host.componentsOf(system.actor())).contains(system);
        follow(attached ? system : null);
        if (!attached || shown.isEmpty()) {
            scheduler.cueTrackers.remove(systemId, this);
            despawn();
        }
    }

    private CueTracker successor() {
        return world().spawn(CueTracker.class, next -> {
            next.systemId = systemId;
            next.shown = shown;
            next.viewers = viewers;
        });
    }

    private AbilityScheduler scheduler() {
        return Subsystem.of(world(), AbilityScheduler.class, AbilityScheduler::new);
    }

    private void follow(@Nullable AbilitySystem system) {
        List<Actor> audience = system == null ? List.of() : audienceOf(system);
        List<Viewer> staying = new ArrayList<>();
        for (Viewer viewer : viewers) {
            if (audience.stream().anyMatch(actor -> actor.id() == viewer.id)) {
                staying.add(viewer);
            } else if (viewer.actor.id() == viewer.id) {
                show(viewer, Cue.Kind.REMOVED);
            }
        }
        for (Actor actor : audience) {
            if (staying.stream().noneMatch(viewer -> viewer.id == actor.id())) {
                Viewer newcomer = viewer(actor);
                staying.add(newcomer);
                show(newcomer, Cue.Kind.WHILE_ACTIVE);
            }
        }
        viewers = staying;
    }

    private void show(Viewer viewer, Cue.Kind kind) {
        for (Cues.Lasting cue : shown) {
            viewer.observers.forEach(observer -> observer.onCue(cue.as(kind)));
        }
    }

    private static @Nullable CueTracker of(AbilitySystem system) {
        CueTracker tracker =
                AbilityScheduler.of(system).cueTrackers.get(system.actor().id());
        if (tracker != null && !tracker.isAlive()) {
            tracker = tracker.successor();
            AbilityScheduler.of(system).cueTrackers.put(tracker.systemId, tracker);
        }
        return tracker;
    }

    private static List<Actor> audienceOf(AbilitySystem system) {
        Actor avatar = system.findAvatar();
        return avatar == null || avatar == system.actor() ? List.of(system.actor()) : List.of(system.actor(), avatar);
    }

    private static Viewer viewer(Actor actor) {
        List<AbilityObserver> observers = new ArrayList<>();
        Notifications.visitParts(actor, AbilityObserver.class, observers::add);
        return new Viewer(actor.id(), actor, observers);
    }
}
