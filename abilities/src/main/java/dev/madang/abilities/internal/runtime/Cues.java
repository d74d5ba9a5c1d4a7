package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Cue;
import dev.madang.abilities.EffectSpec;
import dev.madang.abilities.Tag;
import dev.madang.state.StateList;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.Timer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a system's lasting cues as state and sends the others as cosmetic messages, and shows both to observers. */
public final class Cues {
    private static final float FRESH_SECONDS = 0.5f;

    /**
     * A cue of an effect that is in force.
     *
     * @param fresh runs while somebody who sees the actor for the first time should still see the cue begin
     */
    public record Lasting(Tag tag, Ref<Actor> source, float level, Timer fresh) {
        Cue as(Cue.Kind kind) {
            return new Cue(tag, kind, source, level, 0);
        }
    }

    // A client matches the server's cosmetics with its own by class. Three classes keep a blow that it could not
    // foresee from passing for a cue that it predicted at about the same time.
    public record Own(Cue cue) {}

    public record Periodic(Cue cue) {}

    public record Inflicted(Cue cue) {}

    private Cues() {}

    public static void execute(AbilitySystem system, Cue cue, boolean periodic) {
        Actor actor = system.actor();
        if (periodic) {
            actor.send(new Periodic(cue));
        } else {
            actor.send(cue.source().refersTo(actor) ? new Own(cue) : new Inflicted(cue));
        }
    }

    /** Lists the cues of the effects in force, and keeps the entries of those that go on. */
    static void list(AbilitySystem system) {
        SystemState state = SystemState.of(system);
        StateList<Lasting> cues = new StateList<>();
        for (EffectGroup group : EffectIndex.of(system).groups()) {
            for (Tag tag : group.data.cues()) {
                if (group.countInForce() > 0 && find(cues, tag) == null) {
                    Lasting known = find(state.cues(), tag);
                    EffectSpec spec = Objects.requireNonNull(Effects.find(system, group.oldestInForce()))
                            .spec();
                    cues.add(
                            known != null
                                    ? known
                                    : new Lasting(
                                            tag,
                                            spec.source(),
                                            spec.level(),
                                            system.world().timer(FRESH_SECONDS)));
                }
            }
        }
        state.setCues(cues);
    }

    public static void showChanges(AbilitySystem system, List<Lasting> before, boolean firstSight) {
        SystemState state = SystemState.of(system);
        if (firstSight) {
            CueTracker.startOver(system);
        }
        CueTracker.catchUp(system);
        for (Lasting cue : before) {
            if (find(state.cues(), cue.tag) == null) {
                show(system, cue.as(Cue.Kind.REMOVED));
            }
        }
        for (Lasting cue : List.copyOf(state.cues())) {
            if (find(before, cue.tag) == null) {
                if (!firstSight || !cue.fresh.isOver(system.world())) {
                    show(system, cue.as(Cue.Kind.ON_ACTIVE));
                }
                show(system, cue.as(Cue.Kind.WHILE_ACTIVE));
            }
        }
        CueTracker.noteShown(system);
    }

    public static void show(AbilitySystem system, Cue cue) {
        Notifications.notifyObservers(system, observer -> observer.onCue(cue));
    }

    private static @Nullable Lasting find(List<Lasting> cues, Tag tag) {
        return cues.stream().filter(cue -> cue.tag.equals(tag)).findFirst().orElse(null);
    }
}
