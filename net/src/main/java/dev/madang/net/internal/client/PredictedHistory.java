package dev.madang.net.internal.client;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.rope.RopeStore;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongIterator;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The records that the predicted actors had after each frame since the last snapshot. An actor that does not change costs nothing. */
final class PredictedHistory implements RopeStore.Holder {
    /** An actor's record from a frame on. It is {@link Records#NONE} once the actor has ended. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Change(long frame, int[] record) {}

    private static final class Track {
        final List<Change> changes = new ArrayList<>(2);
        Recipient role;

        Track(Recipient role) {
            this.role = role;
        }

        Change last() {
            return changes.get(changes.size() - 1);
        }
    }

    private final Engine engine;
    private final Long2ObjectLinkedOpenHashMap<Track> tracks = new Long2ObjectLinkedOpenHashMap<>();
    private final LongLinkedOpenHashSet changing = new LongLinkedOpenHashSet();
    private final NavigableMap<Long, TimeState> times = new TreeMap<>();

    PredictedHistory(Engine engine) {
        this.engine = engine;
        engine.catalog().ropes().setHolder(this);
    }

    @Override
    public void showWords(Consumer<int[]> marker) {
        tracks.values().forEach(track -> track.changes.forEach(change -> marker.accept(change.record)));
    }

    /** Returns the ids of the actors that have changed since the last snapshot. */
    LongSet changing() {
        return changing;
    }

    /** Returns the time after a frame, or null if that frame has not been predicted. */
    @Nullable
    TimeState timeAt(long frame) {
        return times.get(frame);
    }

    /** Returns an actor's record after a frame; none if it was not predicted then. */
    int[] at(long id, long frame) {
        Track track = tracks.get(id);
        for (int i = track == null ? -1 : track.changes.size() - 1; track != null && i >= 0; i--) {
            if (track.changes.get(i).frame <= frame) {
                return track.changes.get(i).record;
            }
        }
        return Records.NONE;
    }

    int[] newest(long id) {
        return at(id, Long.MAX_VALUE);
    }

    /** Returns as what the client has been predicting an actor; an observer if it has not. */
    Recipient roleFor(long id) {
        Track track = tracks.get(id);
        return track == null ? Recipient.OBSERVER : track.role;
    }

    /** Notes what the last step changed. */
    void noteStep(long frame) {
        times.put(frame, engine.state().time());
        ChangeLog log = engine.state().lastChanges();
        for (int entry = 0; entry < log.size(); entry++) {
            long id = log.id(entry);
            Track track = tracks.get(id);
            int[] record = engine.state().lastRecord(id);
            if (track == null && engine.client().roleFor(id).predicts()) {
                track = new Track(engine.client().roleFor(id));
                tracks.put(id, track);
            }
            if (track != null && (track.changes.isEmpty() || !Records.same(track.last().record, record))) {
                track.changes.add(new Change(frame, Records.copy(record)));
                changing.add(id);
            }
        }
    }

    /** Forgets all that was predicted of an actor, and has it start at a frame with a record that will not change. */
    void restart(long id, long frame, int[] record, Recipient role) {
        Track track = tracks.computeIfAbsent(id, none -> new Track(role));
        track.role = role;
        track.changes.clear();
        track.changes.add(new Change(frame, record));
    }

    void restartTime(long frame, TimeState time) {
        times.clear();
        times.put(frame, time);
    }

    void forget(long id) {
        tracks.remove(id);
        changing.remove(id);
    }

    /** Forgets what is older than a snapshot's frame. */
    void forgetBefore(long frame) {
        FrameMaps.removeBefore(times, frame);
        for (LongIterator ids = changing.iterator(); ids.hasNext(); ) {
            long id = ids.nextLong();
            Track track = tracks.get(id);
            while (track.changes.size() > 1 && track.changes.get(1).frame <= frame) {
                track.changes.remove(0);
            }
            if (track.last().frame <= frame) {
                ids.remove();
                if (!Records.exists(track.last().record)) {
                    tracks.remove(id);
                }
            }
        }
    }
}
