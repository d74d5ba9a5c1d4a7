package dev.madang.world;

import dev.madang.internal.codec.Callback;
import dev.madang.internal.codec.StateField;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.Records;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls change callbacks. It compares with what each actor was last notified of, and not with the tick before, so a
 * rollback that ends at the same value goes unnoticed.
 */
final class ChangeNotifier {
    /** A value that the server had before the one that it has just confirmed. */
    private record Receipt(
            long actorId,
            int part,
            StateField field,
            @Nullable Object old) {}

    private final List<Receipt> receipts = new ArrayList<>();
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
        return !changed.isEmpty() || !receipts.isEmpty();
    }

    /** Notes the always-notifying fields that differ between two of the server's views of a predicted actor. */
    void confirmed(int[] before, int[] after, Recipient viewer) {
        for (RecordCursor now = new RecordCursor(world.catalog, after, viewer); now.nextPart(); ) {
            RecordCursor old = now.type().notifies() ? now.samePartIn(before, viewer) : null;
            while (old != null && old.nextField() && now.nextField()) {
                if (now.field().notifyAlways() && !now.sameValueAs(old)) {
                    receipts.add(new Receipt(Records.id(after), now.key(), now.field(), old.value()));
                }
            }
        }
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
                notifyOwnership(actor);
                notifyChanges(actor);
            }
        }
        changed.clear();
        for (Receipt receipt : receipts) {
            Actor actor = world.actors.find(receipt.actorId);
            WorldObject part = actor == null ? null : actor.part(receipt.part);
            Callback callback = receipt.field.onChange();
            if (part != null
                    && callback != null
                    && part.stateClass().fields(Recipient.SERVER).contains(receipt.field)) {
                world.simulate(actor, () -> callback.call(part, receipt.old));
            }
        }
        receipts.clear();
    }

    private void notifyOwnership(Actor actor) {
        if (actor.notifiedOwned != actor.isLocallyOwned()) {
            actor.notifiedOwned = !actor.notifiedOwned;
            world.simulate(actor, actor.notifiedOwned ? actor::onOwnershipGained : actor::onOwnershipLost);
        }
    }

    private void notifyChanges(Actor actor) {
        int[] before = actor.notifiedRecord;
        actor.notifiedRecord = Records.copy(actor.record);
        for (RecordCursor now = new RecordCursor(world.catalog, actor.notifiedRecord, Recipient.SERVER);
                now.nextPart(); ) {
            if (!now.type().notifies()) {
                continue;
            }
            Object part = actor.part(now.key());
            for (RecordCursor old = now.samePartOrDefaults(before); old.nextField() && now.nextField(); ) {
                Callback callback = now.field().onChange();
                if (part != null && callback != null && !now.sameValueAs(old)) {
                    // A correction and its confirmation come together, and are one piece of news.
                    receipts.removeIf(each ->
                            each.actorId == actor.id && each.part == now.key() && each.field.equals(now.field()));
                    Object oldValue = old.value();
                    world.faults.call(actor, () -> callback.call(part, oldValue));
                }
            }
        }
    }
}
