package dev.madang.world;

import dev.madang.internal.codec.MessageHandler;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A client's ledger of the cosmetic messages that it has shown ahead of the server. With it, each shows once however
 * often its tick runs, the server's copy is skipped, and one that never happened is taken back.
 */
final class Cosmetics {
    /** Two of a kind on one actor are the same if they are this close, since a late input shifts what follows. */
    private static final float SAME_SECONDS = 0.1f;

    private static final int KEPT_SECONDS = 10;

    /** A message less its floats, which a slightly wrong prediction gets slightly wrong. */
    record Kind(Class<?> type, LongList discreteParts) {
        static Kind of(MessageHandler handler, int[] words) {
            return new Kind(
                    handler.message(), LongList.of(handler.codec().type().discreteParts(words)));
        }
    }

    static final class Entry {
        /** The client-local actors that its handler spawned. */
        final List<Ref<Actor>> effects = new ArrayList<>();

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
    private final List<Entry> entries = new ArrayList<>();
    /** The entry whose handler is running. */
    @Nullable
    Entry showing;

    Cosmetics(World world) {
        this.world = world;
    }

    /** Notes a predicted message, and returns its entry if it is to be shown. */
    @Nullable
    Entry predict(Actor actor, Kind kind) {
        entries.removeIf(entry -> Math.abs(world.tick() - entry.tick) > (long) KEPT_SECONDS * world.tickRate());
        for (Entry entry : entries) {
            if (!entry.predicted && matches(entry, actor.id, kind, world.tick())) {
                entry.predicted = true;
                entry.tick = world.tick();
                return null;
            }
        }
        Entry entry = new Entry(actor.id, kind, world.tick());
        entries.add(entry);
        return entry;
    }

    /** Notes a message from the server, and tells whether it has been shown already. */
    boolean confirm(long actorId, Kind kind, long tick) {
        for (Entry entry : entries) {
            if (!entry.confirmed && matches(entry, actorId, kind, tick)) {
                entry.confirmed = true;
                return true;
            }
        }
        return false;
    }

    /** Begins a correction: what was predicted after a tick must be predicted again, or confirmed. */
    void doubtAfter(long tick) {
        entries.forEach(entry -> entry.predicted &= entry.tick <= tick);
    }

    void cancelDoubted() {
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
                && Math.abs(entry.tick - tick) <= Math.max(2, SAME_SECONDS * world.tickRate());
    }
}
