package dev.madang.internal.messages;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.Part;
import dev.madang.internal.codec.Callback;
import dev.madang.internal.codec.StateField;
import dev.madang.internal.kernel.Faults;
import dev.madang.internal.kernel.HookBridge;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls change callbacks. It compares with what each actor was last notified of, and not with the tick before, so a
 * rollback that ends at the same value goes unnoticed.
 */
public final class ChangeNotifier {
    /** A value that the server had before the one that it has just confirmed. */
    private record Receipt(
            long actorId,
            int part,
            StateField field,
            @Nullable Object old) {}

    private final List<Receipt> receipts = new ArrayList<>();
    private final Catalog catalog;
    private final StepContext context;
    private final ActorIndex actors;
    private final Faults faults;
    private final List<ActorEntry> changed = new ArrayList<>();

    public ChangeNotifier(Catalog catalog, StepContext context, ActorIndex actors, Faults faults) {
        this.catalog = catalog;
        this.context = context;
        this.actors = actors;
        this.faults = faults;
    }

    public void changed(ActorEntry actor) {
        if (!actor.awaitsNotice) {
            actor.awaitsNotice = true;
            changed.add(actor);
        }
    }

    public boolean hasWork() {
        return !changed.isEmpty() || !receipts.isEmpty();
    }

    /** Notes the always-notifying fields that differ between two of the server's projections of a predicted actor. */
    public void confirmed(int[] before, int[] after, Recipient recipient) {
        for (RecordCursor now = new RecordCursor(catalog, after, recipient); now.nextPart(); ) {
            RecordCursor old = now.type().notifies() ? now.samePartIn(before, recipient) : null;
            while (old != null && old.nextField() && now.nextField()) {
                if (now.field().notifyAlways() && !now.sameValueAs(old)) {
                    receipts.add(new Receipt(Records.id(after), now.key(), now.field(), old.value()));
                }
            }
        }
    }

    /** Calls nothing now. The changes are reported along with each actor's next. */
    public void clearQueue() {
        changed.forEach(actor -> actor.awaitsNotice = false);
        changed.clear();
    }

    /** Takes the waiting changes as reported, and calls nothing. */
    public void markReported() {
        changed.forEach(actor -> actor.notifiedRecord = Records.copy(actor.record));
        clearQueue();
    }

    public void notifyChanges() {
        for (int i = 0; i < changed.size(); i++) {
            ActorEntry actor = changed.get(i);
            actor.awaitsNotice = false;
            if (actor.isAlive()) {
                notifyOwnership(actor);
                notifyChanges(actor);
            }
        }
        changed.clear();
        for (Receipt receipt : receipts) {
            ActorEntry actor = actors.find(receipt.actorId);
            Part part = actor == null ? null : actor.part(receipt.part);
            Callback callback = receipt.field.onChange();
            if (part != null
                    && callback != null
                    && part.stateClass().fields(Recipient.SERVER).contains(receipt.field)) {
                context.simulate(actor, () -> callback.call(part.object(), receipt.old));
            }
        }
        receipts.clear();
    }

    private void notifyOwnership(ActorEntry actor) {
        if (actor.notifiedOwned != actor.actor.isLocallyOwned()) {
            actor.notifiedOwned = !actor.notifiedOwned;
            context.simulate(actor, () -> HookBridge.INSTANCE.ownershipChanged(actor.actor, actor.notifiedOwned));
        }
    }

    private void notifyChanges(ActorEntry actor) {
        int[] before = actor.notifiedRecord;
        actor.notifiedRecord = Records.copy(actor.record);
        for (RecordCursor now = new RecordCursor(catalog, actor.notifiedRecord, Recipient.SERVER); now.nextPart(); ) {
            if (!now.type().notifies()) {
                continue;
            }
            Part part = actor.part(now.key());
            for (RecordCursor old = now.samePartOrDefaults(before); old.nextField() && now.nextField(); ) {
                Callback callback = now.field().onChange();
                if (part != null && callback != null && !now.sameValueAs(old)) {
                    // A correction and its confirmation come together, and are one piece of news.
                    receipts.removeIf(each ->
                            each.actorId == actor.id && each.part == now.key() && each.field.equals(now.field()));
                    Object oldValue = old.value();
                    faults.call(actor, () -> callback.call(part.object(), oldValue));
                }
            }
        }
    }
}
