package dev.madang.internal.capture;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.codec.RopeSlots;
import dev.madang.internal.codec.StateReader;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.kernel.WorldBridge;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies one actor, with its components, to and from a record. */
public final class ActorRecords {
    private final Catalog catalog;
    private final StateReader in;
    private final StateWriter scratch;
    private final List<ComponentEntry> restored = new ArrayList<>();

    public ActorRecords(Catalog catalog) {
        this.catalog = catalog;
        in = new StateReader(catalog, Records.NONE, 0);
        scratch = new StateWriter(catalog);
    }

    /** Returns an actor's fields as a record that is good until the next call. The actor's own record is left alone. */
    public int[] peek(ActorEntry actor) {
        capture(actor, scratch);
        return scratch.buffer();
    }

    public void copy(ActorEntry from, ActorEntry to) {
        restore(to, peek(from));
    }

    /** Writes a whole record, and returns where the fields that every actor has end. */
    static int capture(ActorEntry actor, StateWriter out) {
        Records.begin(out, actor.id);
        Records.beginPart(out, actor.stateClass(), 0);
        actor.stateClass().captureHeader(actor.actor, out);
        int headerEnd = out.position();
        captureRest(actor, out);
        Records.finish(out);
        return headerEnd;
    }

    /** Writes the transform's floats and all that follows the header, each at its place in the record. */
    static void capturePoseAndRest(ActorEntry actor, StateWriter out) {
        out.seek(Records.POSITION);
        WorldBridge.INSTANCE.capturePose(actor.actor.transform(), out);
        out.seek(actor.headerEnd);
        captureRest(actor, out);
    }

    private static void captureRest(ActorEntry actor, StateWriter out) {
        out.beginActor(actor.ropeSlots);
        actor.stateClass().captureOwnFields(actor.actor, out);
        for (ComponentEntry component : actor.components) {
            Records.beginPart(out, component.stateClass(), component.key);
            component.stateClass().capture(component.component, out);
        }
        RopeSlots slots = out.endActor();
        if (slots != actor.ropeSlots) {
            actor.ropeSlots = slots;
        }
    }

    /** Sets every field and component, and runs no hook. */
    public void restore(ActorEntry actor, int[] record) {
        actor.headerEnd = 0;
        in.reset(record, Records.FIRST_PART + Records.PART_PREFIX);
        in.beginActor(actor.ropeSlots);
        actor.stateClass().restore(actor.actor, in);
        restored.clear();
        while (in.position() < Records.length(record)) {
            StateClass type = catalog.byHash(in.readInt());
            ComponentEntry component = componentFor(actor, type, in.readInt());
            type.restore(component.component, in);
            restored.add(component);
        }
        actor.ropeSlots = in.endActor();
        for (ComponentEntry component : actor.components) {
            component.attached = false;
        }
        if (!sameAsRestored(actor.components)) {
            actor.setComponents(restored.toArray(ComponentEntry[]::new));
        }
        for (ComponentEntry component : actor.components) {
            component.attached = true;
        }
        actor.refresh();
    }

    private static ComponentEntry componentFor(ActorEntry actor, StateClass type, int key) {
        ComponentEntry existing = match(actor.components, type, key);
        existing = existing != null ? existing : match(actor.builtIn, type, key);
        return existing != null ? existing : ComponentEntry.create(actor, type, key);
    }

    private static @Nullable ComponentEntry match(ComponentEntry[] components, StateClass type, int key) {
        for (ComponentEntry component : components) {
            if (component.key == key && component.stateClass() == type) {
                return component;
            }
        }
        return null;
    }

    private boolean sameAsRestored(ComponentEntry[] components) {
        boolean same = components.length == restored.size();
        for (int i = 0; same && i < components.length; i++) {
            same = components[i] == restored.get(i);
        }
        return same;
    }
}
