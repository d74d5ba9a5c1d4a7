package dev.madang.world;

import dev.madang.engine.RecordCursor;
import dev.madang.engine.Records;
import dev.madang.engine.Viewer;
import dev.madang.state.codec.Callback;
import dev.madang.state.codec.StateReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls change callbacks. It compares with what each actor was last notified of, and not with the tick before, so a
 * rollback that ends at the same value goes unnoticed.
 */
final class ChangeNotifier {
    private final World world;
    private final List<Actor> changed = new ArrayList<>();

    ChangeNotifier(World world) {
        this.world = world;
    }

    void changed(Actor actor) {
        if (!actor.awaitsNotice) {
            actor.awaitsNotice = true;
            changed.add(actor);
        }
    }

    boolean hasWork() {
        return !changed.isEmpty();
    }

    void notifyChanges() {
        for (int i = 0; i < changed.size(); i++) {
            Actor actor = changed.get(i);
            actor.awaitsNotice = false;
            if (actor.isAlive()) {
                notifyChanges(actor);
            }
        }
        changed.clear();
    }

    private void notifyChanges(Actor actor) {
        int[] before = actor.notifiedRecord;
        actor.notifiedRecord = Records.copy(actor.record);
        for (RecordCursor now = new RecordCursor(world.catalog, actor.notifiedRecord, Viewer.SERVER);
                now.nextPart(); ) {
            if (!now.type().notifies()) {
                continue;
            }
            Object part = partOf(actor, now.key());
            for (RecordCursor old = now.samePartOrDefaults(before); old.nextField() && now.nextField(); ) {
                Callback callback = now.field().onChange();
                if (part != null && callback != null && !now.sameValueAs(old)) {
                    Object oldValue = old.field().codec().read(new StateReader(old.words(), old.start()));
                    world.simulate(actor, () -> callback.call(part, oldValue));
                }
            }
        }
    }

    private static @Nullable Object partOf(Actor actor, int key) {
        for (Component component : actor.components) {
            if (component.key == key) {
                return component;
            }
        }
        return key == 0 ? actor : null;
    }
}
