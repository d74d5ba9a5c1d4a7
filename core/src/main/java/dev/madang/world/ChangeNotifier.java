package dev.madang.world;

import dev.madang.engine.RecordCursor;
import dev.madang.engine.Records;
import dev.madang.engine.Viewer;
import dev.madang.state.codec.Callback;
import java.util.ArrayList;
import java.util.List;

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

    void forget() {
        changed.forEach(actor -> actor.awaitsNotice = false);
        changed.clear();
    }

    /** Also keeps these changes from being noticed along with the next. */
    void skip() {
        changed.forEach(actor -> actor.notifiedRecord = Records.copy(actor.record));
        forget();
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
            Object part = actor.part(now.key());
            for (RecordCursor old = now.samePartOrDefaults(before); old.nextField() && now.nextField(); ) {
                Callback callback = now.field().onChange();
                if (part != null && callback != null && !now.sameValueAs(old)) {
                    Object oldValue = old.value();
                    world.simulate(actor, () -> callback.call(part, oldValue));
                }
            }
        }
    }
}
