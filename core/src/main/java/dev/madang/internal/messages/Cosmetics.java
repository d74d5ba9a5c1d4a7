package dev.madang.internal.messages;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.interpolation.ShownTime;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.kernel.StepContext;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.World;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A client's ledger of the cosmetic messages of the actors that it predicts. With it, each shows once however often its tick
 * runs and whether the client or the server has it first, and one that never happened is taken back.
 */
public final class Cosmetics {
    /** Two of a kind on one actor are the same if they are this close, since a late input shifts what follows. */
    private static final float SAME_SECONDS = 0.1f;

    /** How many times the client's lead the server's copy may come after the snapshot of its tick, as when it is sent again. */
    private static final int LATE_LEADS = 2;

    private static final int KEPT_SECONDS = 10;
    private static final long NEVER = Long.MAX_VALUE;

    /** A message less its floats, which a slightly wrong prediction gets slightly wrong. */
    public record Kind(Class<?> type, LongList discreteParts) {
        public static Kind of(MessageHandler handler, int[] words) {
            return new Kind(
                    handler.message(), LongList.of(handler.codec().type().discreteParts(words)));
        }
    }

    static final class Entry {
        /** The client-local actors that its handler spawned. */
        private final List<Ref<Actor>> effects = new ArrayList<>();

        private final long actorId;
        private final Kind kind;
        private long tick;
        private boolean confirmed;

        /** Whether the prediction, as it stands now, has it. */
        private boolean predicted;

        /** The tick at which it is taken back, unless it is confirmed by then. */
        private long deadline = NEVER;

        private Entry(long actorId, Kind kind, long tick) {
            this.actorId = actorId;
            this.kind = kind;
            this.tick = tick;
        }
    }

    private record Waiting(Entry entry, Runnable handler) {}

    private final World world;
    private final StepContext context;
    private final Globals globals;
    private final ShownTime shown;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Waiting> waiting = new ArrayList<>();

    /** The entry whose handler is running. */
    private @Nullable Entry showing;

    public Cosmetics(World world, StepContext context, Globals globals, ShownTime shown) {
        this.world = world;
        this.context = context;
        this.globals = globals;
        this.shown = shown;
    }

    /** Notes a predicted message, and returns its entry if it is to be shown. */
    @Nullable
    Entry predict(ActorEntry actor, Kind kind) {
        for (Entry entry : entries) {
            if (!entry.predicted && matches(entry, actor.id, kind, globals.tick)) {
                entry.predicted = true;
                entry.tick = globals.tick;
                return null;
            }
        }
        Entry entry = add(actor.id, kind, globals.tick);
        entry.predicted = true;
        return entry;
    }

    /** Has an entry's handler run once its actor is drawn at its tick, which is after this step unless the actor is catching up. */
    void showWhenDrawn(Entry entry, Runnable handler) {
        waiting.add(new Waiting(entry, handler));
    }

    /** Tells whether a handler may run on an actor's object after later steps, so that no pool may reuse it. */
    public boolean mayRunLateOn(ActorEntry actor) {
        return shown.behind(actor.id) > 0;
    }

    boolean hasWaiting() {
        return !waiting.isEmpty();
    }

    /** Runs the handlers that are due, and remembers what they spawn, so that it can be taken back. */
    void showDue() {
        List<Waiting> due = waiting.stream().filter(this::isDue).toList();
        waiting.removeIf(this::isDue);
        try {
            for (Waiting each : due) {
                showing = each.entry;
                each.handler.run();
            }
        } finally {
            showing = null;
        }
    }

    /** Says that a client-local actor has been spawned. */
    public void spawned(Actor actor) {
        if (showing != null) {
            showing.effects.add(Ref.to(actor));
        }
    }

    /**
     * Notes a message from the server, and tells whether this client has it already.
     *
     * @param mayFollow whether a correction could still predict it, and so must not show it again
     */
    public boolean confirm(long actorId, Kind kind, long tick, boolean mayFollow) {
        for (Entry entry : entries) {
            if (!entry.confirmed && matches(entry, actorId, kind, tick)) {
                entry.confirmed = true;
                return true;
            }
        }
        if (mayFollow) {
            add(actorId, kind, tick).confirmed = true;
        }
        return false;
    }

    /**
     * Begins a correction. What was predicted after the snapshot must be predicted again. What was predicted since the last
     * one that agreed must be confirmed: at once if its actor was wrong in more than its motion, and otherwise soon.
     */
    public void doubt(long agreedTick, long snapshotTick, LongPredicate wasWrong) {
        for (Entry entry : entries) {
            if (entry.tick > snapshotTick || (entry.tick > agreedTick && wasWrong.test(entry.actorId))) {
                entry.predicted = false;
            } else if (entry.tick > agreedTick) {
                entry.deadline =
                        Math.min(entry.deadline, globals.tick + LATE_LEADS * Math.max(4, globals.tick - snapshotTick));
            }
        }
    }

    /** Takes back what is neither predicted any more nor confirmed. */
    public void cancelDoubted() {
        if (entries.isEmpty()) {
            return;
        }
        for (Entry entry : entries) {
            if (isWithdrawn(entry)) {
                entry.effects.stream()
                        .map(effect -> effect.get(world))
                        .filter(Objects::nonNull)
                        .forEach(Actor::despawn);
                entry.effects.clear();
            }
        }
        waiting.removeIf(each -> isWithdrawn(each.entry));
        // One that is only overdue stays, so that a copy that comes later still is not shown as new.
        entries.removeIf(entry -> (!entry.predicted && !entry.confirmed)
                || Math.abs(globals.tick - entry.tick) > (long) KEPT_SECONDS * context.tickRate());
    }

    private boolean isWithdrawn(Entry entry) {
        return !entry.confirmed && (!entry.predicted || globals.tick >= entry.deadline);
    }

    private boolean isDue(Waiting each) {
        double behind = shown.behind(each.entry.actorId);
        return behind == 0 || globals.tick - behind >= each.entry.tick;
    }

    private Entry add(long actorId, Kind kind, long tick) {
        Entry entry = new Entry(actorId, kind, tick);
        entries.add(entry);
        return entry;
    }

    private boolean matches(Entry entry, long actorId, Kind kind, long tick) {
        return entry.actorId == actorId
                && entry.kind.equals(kind)
                && Math.abs(entry.tick - tick) <= Math.max(2, SAME_SECONDS * context.tickRate());
    }
}
