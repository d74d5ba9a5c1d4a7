package dev.madang.world;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.codec.StateReader;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.record.PartOfPose;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what a {@link Trail} remembers besides its actor's world pose: the scale, the transforms of children, and the
 * components that are {@link PartOfPose}. Only changes take room.
 */
final class PastLooks {
    /** A component, or with the key 0 an actor's transform. */
    record Part(long actorId, int key) {}

    /**
     * A part's state.
     *
     * @param layout tells words that were saved by a build with other fields; 0 for a transform
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Look(int layout, int[] words) {}

    /**
     * How a part looked before some tick.
     *
     * @param look null if the part was not there
     */
    record Former(Part part, long until, @Nullable Look look) {}

    private final Kernel kernel;
    private final StateWriter scratch = new StateWriter();

    PastLooks(Kernel kernel) {
        this.kernel = kernel;
    }

    /** Notes the looks of the tick that the trail is about to count. */
    void note(Trail trail) {
        List<Part> present = new ArrayList<>();
        boolean isFirst = trail.looks.isEmpty();
        for (ActorEntry actor : familyOf(trail)) {
            scratch.seek(0);
            captureTransform(trail, actor);
            note(trail, new Part(actor.id, 0), 0, present);
            for (ComponentEntry component : actor.components) {
                if (component.stateClass().isPartOfPose()) {
                    capture(component);
                    note(
                            trail,
                            new Part(actor.id, component.key),
                            component.stateClass().layout(),
                            present);
                }
            }
        }
        if (isFirst) {
            // Nothing is known of the time before, so all counts as having been there.
            trail.formerLooks.clear();
        }
        if (trail.looks.size() > present.size()) {
            trail.looks.keySet().retainAll(new LinkedHashSet<>(present));
        }
        while (!trail.formerLooks.isEmpty() && trail.formerLooks.get(0).until() <= trail.noted - trail.length()) {
            trail.formerLooks.remove(0);
        }
    }

    /** Shows all parts as they were some ticks before the end of the last one noted, and adds what undoes that. */
    void goBack(Trail trail, float back, double ticksBehind, Deque<Runnable> undo) {
        Map<Part, Former> older = formerAt(trail, trail.noted - 1 - (long) Math.ceil(back));
        Map<Part, Former> newer = formerAt(trail, trail.noted - 1 - (long) back);
        for (ActorEntry actor : familyOf(trail)) {
            double before = kernel.shown.setSeenBehind(actor.id, ticksBehind);
            undo.push(() -> kernel.shown.setSeenBehind(actor.id, before));
            Part transform = new Part(actor.id, 0);
            showTransform(
                    trail,
                    actor,
                    lookOf(trail, transform, newer),
                    lookOf(trail, transform, older),
                    back - (int) back,
                    undo);
            for (ComponentEntry component : actor.components) {
                if (component.stateClass().isPartOfPose()) {
                    show(component, lookOf(trail, new Part(actor.id, component.key), older), undo);
                }
            }
        }
    }

    private void note(Trail trail, Part part, int layout, List<Part> present) {
        present.add(part);
        Look last = trail.looks.get(part);
        if (last == null || !holds(last, layout)) {
            trail.formerLooks.add(new Former(part, trail.noted, last));
            trail.looks.put(part, new Look(layout, scratch.toArray()));
        }
    }

    private boolean holds(Look look, int layout) {
        return look.layout == layout
                && Arrays.equals(look.words, 0, look.words.length, scratch.buffer(), 0, scratch.position());
    }

    /** The trail's own actor has its position and rotation in the ring, so only its scale is kept here. */
    private void captureTransform(Trail trail, ActorEntry actor) {
        Transform transform = actor.actor.transform();
        if (actor == trail.subject()) {
            scratch.writeFloat(transform.scale().x());
            scratch.writeFloat(transform.scale().y());
            scratch.writeFloat(transform.scale().z());
        } else {
            transform.capture(scratch);
        }
    }

    private void showTransform(
            Trail trail,
            ActorEntry actor,
            @Nullable Look newer,
            @Nullable Look older,
            float share,
            Deque<Runnable> undo) {
        scratch.seek(0);
        captureTransform(trail, actor);
        if (newer == null || older == null || (holds(newer, 0) && holds(older, 0))) {
            return;
        }
        Transform transform = actor.actor.transform();
        Vec3 position = transform.position();
        Quat rotation = transform.rotation();
        Vec3 scale = transform.scale();
        undo.push(() -> {
            transform.setPose(position, rotation);
            transform.setScale(scale);
        });
        StateReader from = new StateReader(kernel.catalog, newer.words, 0);
        StateReader to = new StateReader(kernel.catalog, older.words, 0);
        if (actor != trail.subject()) {
            if (from.readLong() != actor.parentId || to.readLong() != actor.parentId) {
                return;
            }
            float t = from.readInt() == to.readInt() ? share : Math.signum(share);
            transform.setPose(
                    readVec3(from).lerp(readVec3(to), t), readQuat(from).lerp(readQuat(to), t));
        }
        transform.setScale(readVec3(from).lerp(readVec3(to), share));
    }

    /** A component that was not there yet is disabled. */
    private void show(ComponentEntry component, @Nullable Look look, Deque<Runnable> undo) {
        capture(component);
        int layout = component.stateClass().layout();
        if (look != null && (look.layout != layout || holds(look, layout))) {
            return;
        }
        int[] present = scratch.toArray();
        undo.push(() -> restore(component, present));
        if (look == null) {
            component.component.setEnabled(false);
        } else {
            restore(component, look.words);
        }
    }

    private void capture(ComponentEntry component) {
        scratch.seek(0);
        component.stateClass().capture(component.component, scratch);
    }

    private void restore(ComponentEntry component, int[] words) {
        component.actor().touch();
        component.stateClass().restore(component.component, new StateReader(kernel.catalog, words, 0));
        component.actor().refresh();
    }

    /** Returns the trail's actor and all below it, but for those that leave trails of their own. */
    private List<ActorEntry> familyOf(Trail trail) {
        List<ActorEntry> family = new ArrayList<>(List.of(trail.subject()));
        for (int i = 0; i < family.size(); i++) {
            ActorList children = kernel.actors.childrenOf(family.get(i));
            for (int c = 0; c < children.size(); c++) {
                ActorEntry child = children.get(c);
                if (child.isAlive() && !child.clientLocal && !Trails.hasOwn(child)) {
                    family.add(child);
                }
            }
        }
        return family;
    }

    /** Returns the parts that have changed since a tick, each with how it looked then. */
    private static Map<Part, Former> formerAt(Trail trail, long tick) {
        Map<Part, Former> then = new LinkedHashMap<>();
        for (int i = trail.formerLooks.size() - 1; i >= 0 && trail.formerLooks.get(i).until > tick; i--) {
            then.put(trail.formerLooks.get(i).part, trail.formerLooks.get(i));
        }
        return then;
    }

    private static @Nullable Look lookOf(Trail trail, Part part, Map<Part, Former> changed) {
        Former former = changed.get(part);
        return former == null ? trail.looks.get(part) : former.look;
    }

    private static Vec3 readVec3(StateReader in) {
        return new Vec3(in.readFloat(), in.readFloat(), in.readFloat());
    }

    private static Quat readQuat(StateReader in) {
        return new Quat(in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat());
    }
}
