package dev.madang.internal.messages;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.kernel.StepContext;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import dev.madang.world.World;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A client's ledger of the cosmetic messages that it has shown ahead of the server. With it, each shows once however
 * often its tick runs, the server's copy is skipped, and one that never happened is taken back.
 */
public final class Cosmetics {
    /** Two of a kind on one actor are the same if they are this close, since a late input shifts what follows. */
    private static final float SAME_SECONDS = 0.1f;

    private static final int KEPT_SECONDS = 10;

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
        private boolean predicted = true;

        private Entry(long actorId, Kind kind, long tick) {
            this.actorId = actorId;
            this.kind = kind;
            this.tick = tick;
        }
    }

    private final World world;
    private final StepContext context;
    private final Globals globals;

    private final List<Entry> entries = new ArrayList<>();
    /** The entry whose handler is running. */
    private @Nullable Entry showing;

    public Cosmetics(World world, StepContext context, Globals globals) {
        this.world = world;
        this.context = context;
        this.globals = globals;
    }

    /** Notes a predicted message, and returns its entry if it is to be shown. */
    @Nullable
    Entry predict(ActorEntry actor, Kind kind) {
        entries.removeIf(entry -> Math.abs(globals.tick - entry.tick) > (long) KEPT_SECONDS * context.tickRate());
        for (Entry entry : entries) {
            if (!entry.predicted && matches(entry, actor.id, kind, globals.tick)) {
                entry.predicted = true;
                entry.tick = globals.tick;
                return null;
            }
        }
        Entry entry = new Entry(actor.id, kind, globals.tick);
        entries.add(entry);
        return entry;
    }

    /** Runs an entry's handler, and remembers what that spawns, so that it can be taken back. */
    void show(Entry entry, Runnable handler) {
        showing = entry;
        try {
            handler.run();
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

    /** Notes a message from the server, and tells whether it has been shown already. */
    public boolean confirm(long actorId, Kind kind, long tick) {
        for (Entry entry : entries) {
            if (!entry.confirmed && matches(entry, actorId, kind, tick)) {
                entry.confirmed = true;
                return true;
            }
        }
        return false;
    }

    /** Begins a correction: what was predicted after a tick must be predicted again, or confirmed. */
    public void doubtAfter(long tick) {
        entries.forEach(entry -> entry.predicted &= entry.tick <= tick);
    }

    public void cancelDoubted() {
        for (Entry entry : entries) {
            if (!entry.predicted && !entry.confirmed) {
                for (Ref<Actor> effect : entry.effects) {
                    Actor actor = effect.get(world);
                    if (actor != null) {
                        actor.despawn();
                    }
                }
            }
        }
        entries.removeIf(entry -> !entry.predicted && !entry.confirmed);
    }

    private boolean matches(Entry entry, long actorId, Kind kind, long tick) {
        return entry.actorId == actorId
                && entry.kind.equals(kind)
                && Math.abs(entry.tick - tick) <= Math.max(2, SAME_SECONDS * context.tickRate());
    }
}
