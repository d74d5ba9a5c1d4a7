package dev.madang.world;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.actors.Roster;
import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.interpolation.Interpolator;
import dev.madang.internal.players.Sight;
import dev.madang.internal.record.Records;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lag compensation: fills the trails, and takes each actor back to the moment at which a player's client drew it. A client does
 * the same from trails of its own picture, so that its prediction finds what the server will.
 */
final class Trails implements Subsystem {

    private final Host host;
    private final World world;
    private final PastLooks looks;
    private final Roster actors = new Roster(3);

    /** A client's, by actor. They are not state, since a correction does not change what was drawn. */
    private final Map<Long, Trail> pictures = new LinkedHashMap<>();

    private long newestPicture;

    Trails(Host host) {
        this.host = host;
        world = host.world();
        looks = new PastLooks(world.kernel);
    }

    /** Tells whether an actor leaves a trail. A client lacks the component, and knows only of one that the constructor adds. */
    static boolean hasOwn(ActorEntry actor) {
        return actor.actor.hasAuthority()
                ? of(actor) != null
                : Arrays.stream(actor.builtIn).anyMatch(part -> part.component instanceof Trail);
    }

    @Override
    public void changed(Actor actor) {
        actors.set(actor.entry, true);
    }

    @Override
    public void removed(Actor actor) {
        actors.set(actor.entry, false);
    }

    @Override
    public void beforeInputs() {
        actors.tidy();
        if (world.hasAuthority()) {
            for (Trail trail : trails()) {
                host.touch(trail.actor());
                note(trail, Vec3.ZERO);
            }
        } else if (!host.isResimulating()) {
            notePicture();
        }
    }

    <T> T asSeenBy(Player player, Supplier<T> query) {
        Deque<Runnable> undo = new ArrayDeque<>();
        try {
            List<Trail> parentsFirst = trails();
            parentsFirst.sort(Comparator.comparingInt(trail -> ancestorsOf(trail.subject())));
            for (Trail trail : parentsFirst) {
                if (isPartOf(trail.subject(), player)) {
                    continue;
                }
                if (world.hasAuthority()) {
                    showAsSeen(trail, player, undo);
                } else {
                    showAsDrawn(trail, undo);
                }
            }
            return query.get();
        } finally {
            undo.forEach(Runnable::run);
        }
    }

    private void note(Trail trail, Vec3 offset) {
        new PoseRing(trail).note(offset);
        looks.note(trail);
        trail.noted++;
    }

    /** It runs only from a client's first {@link #asSeenBy} on, which creates this subsystem. */
    private void notePicture() {
        newestPicture = world.tick();
        pictures.entrySet().removeIf(each -> world.kernel.actors.find(each.getKey()) != each.getValue().watched);
        world.kernel.actors.all().toList().stream()
                .filter(actor -> actor.isAlive() && hasOwn(actor))
                .forEach(actor -> {
                    Trail trail = pictures.computeIfAbsent(actor.id, id -> new Trail());
                    trail.watched = actor;
                    boolean eased = actor.predictedHere && actor.parentId == 0 && Records.exists(actor.record);
                    note(
                            trail,
                            eased
                                    ? Records.position(world.kernel.interpolator.drawn(actor))
                                            .minus(Records.position(actor.record))
                                    : Vec3.ZERO);
                });
    }

    /** An interpolated actor is set before its step, and so is noted a tick sooner than a predicted one. */
    private void showAsDrawn(Trail trail, Deque<Runnable> undo) {
        float age = world.kernel.players.inputs.clientDelay() + Sight.PICTURE_AGE;
        float back = age + Math.max(0, newestPicture - world.tick()) - (trail.subject().predictedHere ? 1 : 0);
        trail.subject().touch();
        goBack(trail, back, trail.subject().predictedHere ? age : back, 0, undo);
    }

    private void showAsSeen(Trail trail, Player player, Deque<Runnable> undo) {
        ActorEntry actor = trail.subject();
        float present = player.inputDelay + Sight.PICTURE_AGE;
        // The picture is half a tick behind the prediction, on average.
        float guessed = player.guessedTicks - 0.5f;
        for (Sight.Neighbour neighbour : player.neighbours) {
            if (neighbour.id() == actor.id) {
                goBack(
                        trail,
                        present + neighbour.behind(),
                        neighbour.extrapolated() ? guessed - neighbour.behind() : 0,
                        undo);
                return;
            }
        }
        ActorEntry predicted = predictedAncestor(actor);
        if (!player.remote) {
            goBack(trail, present, 0, undo);
        } else if (predicted != null) {
            Player driver = predicted.actor instanceof Pawn<?> pawn ? pawn.player() : null;
            goBack(trail, present, driver == null ? 0 : guessed - driver.inputLead, undo);
        } else {
            float frequency = actor.stateClass().networked().frequency();
            goBack(trail, player.viewDelay + SnapshotRate.extraDelay(world.tickRate(), frequency), 0, undo);
        }
    }

    /** Shows an actor as it was some ticks before the one that is running. */
    private void goBack(Trail trail, float ticks, float guessed, Deque<Runnable> undo) {
        float allowed = Math.min(ticks, Trail.SECONDS * world.tickRate());
        goBack(trail, allowed - 1, allowed, guessed, undo);
    }

    /**
     * Shows an actor as it was noted some ticks before the last.
     *
     * @param ticksBehind how far its time goes back, as for an animation
     * @param guessed for how many of the ticks before then the client did not know what the actor's player did, if any
     */
    private void goBack(Trail trail, float wanted, float ticksBehind, float guessed, Deque<Runnable> undo) {
        PoseRing ring = new PoseRing(trail);
        float back = Math.min(wanted, (float) ring.oldest());
        if (back < 0) {
            return;
        }
        looks.goBack(
                trail,
                Math.min(back + Math.max(0, guessed), (float) ring.oldest()),
                ticksBehind - (wanted - back),
                undo);
        Transform transform = trail.subject().actor.transform();
        Vec3 positionNow = transform.position();
        Quat rotationNow = transform.rotation();
        undo.push(() -> transform.setPose(positionNow, rotationNow));

        Vec3 position = guessed > 0
                ? ring.extrapolated(back, guessed, Interpolator.keptOfCorrection(world.deltaTime()))
                : ring.position(back);
        Quat rotation = ring.rotation(back);
        Actor parent = transform.parent();
        transform.setPose(
                parent == null ? position : parent.transform().toLocal(position),
                parent == null ? rotation : parent.transform().toLocal(rotation));
    }

    /** Tells whether an actor is, or rides on, one that the player's own input moves. Those stay in the tick that is running. */
    private static boolean isPartOf(ActorEntry actor, Player player) {
        for (ActorEntry level = actor; level != null; level = level.parent()) {
            if (level.ownerId == player.id() && level.hasPredictedPart()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the actor, or the ancestor that it is drawn on, that every client predicts; or null. */
    private @Nullable ActorEntry predictedAncestor(ActorEntry actor) {
        ActorEntry outermost = null;
        for (ActorEntry level = actor; level != null; level = level.parent()) {
            if ((level.ownerId == 0 && level.stateClass().isPredicted()) || host.isPredictedByAll(level.actor)) {
                outermost = level;
            }
        }
        return outermost;
    }

    private static int ancestorsOf(ActorEntry actor) {
        int count = 0;
        for (ActorEntry above = actor.parent(); above != null; above = above.parent()) {
            count++;
        }
        return count;
    }

    /** Returns an actor's trail if it is enabled, without touching the actor. */
    private static @Nullable Trail of(ActorEntry actor) {
        for (ComponentEntry component : actor.components) {
            if (component.component instanceof Trail trail) {
                return trail.isEnabled() ? trail : null;
            }
        }
        return null;
    }

    private List<Trail> trails() {
        List<Trail> trails = new ArrayList<>();
        pictures.forEach((id, trail) -> {
            if (world.kernel.actors.find(id) == trail.watched && trail.subject().isAlive()) {
                trails.add(trail);
            }
        });
        ActorList list = actors.settled();
        for (int i = 0; i < list.size(); i++) {
            Trail trail = list.get(i).isAlive() ? of(list.get(i)) : null;
            if (trail != null) {
                trails.add(trail);
            }
        }
        return trails;
    }
}
