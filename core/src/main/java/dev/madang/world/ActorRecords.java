package dev.madang.world;

import dev.madang.internal.codec.StateReader;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies one actor, with its components, to and from a record. */
final class ActorRecords {
    private final Catalog catalog;
    private final StateReader in;
    private final List<Component> restored = new ArrayList<>();

    ActorRecords(Catalog catalog) {
        this.catalog = catalog;
        in = new StateReader(catalog, Records.NONE, 0);
    }

    /** Writes a whole record, and returns where the fields that every actor has end. */
    static int capture(Actor actor, StateWriter out) {
        Records.begin(out, actor.id);
        Records.beginPart(out, actor.stateClass(), 0);
        actor.stateClass().captureHeader(actor, out);
        int headerEnd = out.position();
        captureRest(actor, out);
        Records.finish(out);
        return headerEnd;
    }

    static void captureRest(Actor actor, StateWriter out) {
        actor.stateClass().captureOwnFields(actor, out);
        for (Component component : actor.components) {
            Records.beginPart(out, component.stateClass(), component.key);
            component.stateClass().capture(component, out);
        }
    }

    /** Sets every field and component, and runs no hook. */
    void restore(Actor actor, int[] record) {
        actor.headerEnd = 0;
        in.reset(record, Records.FIRST_PART + Records.PART_PREFIX);
        actor.stateClass().restore(actor, in);
        restored.clear();
        while (in.position() < Records.length(record)) {
            StateClass type = catalog.byHash(in.readInt());
            Component component = componentFor(actor, type, in.readInt());
            type.restore(component, in);
            restored.add(component);
        }
        for (Component component : actor.components) {
            component.attached = false;
        }
        if (!sameAsRestored(actor.components)) {
            actor.components = restored.toArray(Component[]::new);
        }
        for (Component component : actor.components) {
            component.attached = true;
        }
        actor.refresh();
    }

    private static Component componentFor(Actor actor, StateClass type, int key) {
        Component existing = match(actor.components, type, key);
        existing = existing != null ? existing : match(actor.builtIn, type, key);
        if (existing != null) {
            return existing;
        }
        Component created = (Component) type.instantiate();
        created.actor = actor;
        created.stateClass = type;
        created.key = key;
        return created;
    }

    private static @Nullable Component match(Component[] components, StateClass type, int key) {
        for (Component component : components) {
            if (component.key == key && component.stateClass == type) {
                return component;
            }
        }
        return null;
    }

    private boolean sameAsRestored(Component[] components) {
        boolean same = components.length == restored.size();
        for (int i = 0; same && i < components.length; i++) {
            same = components[i] == restored.get(i);
        }
        return same;
    }
}
