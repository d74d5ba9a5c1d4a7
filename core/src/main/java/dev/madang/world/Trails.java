package dev.madang.world;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.actors.Roster;
import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.interpolation.Interpolator;
import dev.madang.internal.players.Sight;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lag compensation: fills the trails, and takes each actor back to the moment at which a player's client drew it. */
final class Trails implements Subsystem {
    private final Host host;
    private final World world;
    private final PastLooks looks;
    private final Roster actors = new Roster(3);

    Trails(Host host) {
        this.host = host;
        world = host.world();
        looks = new PastLooks(world.kernel);
    }

    /** Returns an actor's trail if it is enabled, without touching the actor. */
    static @Nullable Trail of(ActorEntry actor) {
        for (ComponentEntry component : actor.components) {
            if (component.component instanceof Trail trail) {
                return trail.isEnabled() ? trail : null;
            }
        }
        return null;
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
                new PoseRing(trail).note();
                looks.note(trail);
                trail.noted++;
            }
        }
    }

    <T> T asSeenBy(Player player, Supplier<T> query) {
        Deque<Runnable> undo = new ArrayDeque<>();
        try {
            List<Trail> parentsFirst = trails();
            parentsFirst.sort(Comparator.comparingInt(trail -> ancestorsOf(trail.entry.actor())));
            for (Trail trail : parentsFirst) {
                showAsSeen(trail, player, undo);
            }
            return query.get();
        } finally {
            undo.forEach(Runnable::run);
        }
    }

    /** What a client predicts and draws in the present stays, so that the query finds what the client's own run of it did. */
    private void showAsSeen(Trail trail, Player player, Deque<Runnable> undo) {
        ActorEntry actor = trail.entry.actor();
        for (Sight.Neighbour neighbour : player.neighbours) {
            if (neighbour.id() == actor.id) {
                if (neighbour.behind() > 0 || neighbour.extrapolated()) {
                    // The picture is half a tick behind the prediction, on average.
                    float guessed = neighbour.extrapolated() ? player.guessedTicks - 0.5f - neighbour.behind() : 0;
                    goBack(trail, player.inputDelay + Sight.PICTURE_AGE + neighbour.behind(), guessed, undo);
                }
                return;
            }
        }
        if (!isAlwaysPredicted(actor, player)) {
            float frequency = actor.stateClass().networked().frequency();
            goBack(trail, player.viewDelay + SnapshotRate.extraDelay(world.tickRate(), frequency), 0, undo);
        }
    }

    /**
     * Shows an actor as it was some ticks before the one that is running.
     *
     * @param guessed how many ticks beyond its newest snapshot the client had carried the actor on, if any
     */
    private void goBack(Trail trail, float ticks, float guessed, Deque<Runnable> undo) {
        PoseRing ring = new PoseRing(trail);
        float back = Math.min(Math.min(ticks, Trail.SECONDS * world.tickRate()) - 1, (float) ring.oldest());
        if (back < 0) {
            return;
        }
        looks.goBack(trail, back, back + 1, undo);
        Transform transform = trail.transform();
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

    /** A child is drawn on its parent, so it is in the present if that is. */
    private boolean isAlwaysPredicted(ActorEntry actor, Player player) {
        for (ActorEntry level = actor; level != null; level = level.parent()) {
            if (level.ownerId == 0
                    ? level.stateClass().isPredicted()
                    : level.ownerId == player.id() && level.hasPredictedPart()) {
                return true;
            }
            if (host.isPredictedByAll(level.actor)) {
                return true;
            }
        }
        return false;
    }

    private static int ancestorsOf(ActorEntry actor) {
        int count = 0;
        for (ActorEntry above = actor.parent(); above != null; above = above.parent()) {
            count++;
        }
        return count;
    }

    private List<Trail> trails() {
        List<Trail> trails = new ArrayList<>();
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
