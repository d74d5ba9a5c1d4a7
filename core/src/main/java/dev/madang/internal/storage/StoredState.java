package dev.madang.internal.storage;

import dev.madang.internal.codec.StateReader;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.GlobalState;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.WorldState;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.Collection;

/** A world's state in the words of the build that wrote it. An array is replaced, and never changed. */
public final class StoredState {
    private static final int GLOBAL_WORDS = 12;

    private final Long2ObjectLinkedOpenHashMap<int[]> records = new Long2ObjectLinkedOpenHashMap<>();
    private final LongOpenHashSet owned = new LongOpenHashSet();
    private int[] globals = {};
    private long words;

    public StoredState() {
        records.defaultReturnValue(Records.NONE);
    }

    public static StoredState of(WorldState state, long localPlayerId) {
        StoredState stored = new StoredState();
        stored.globals = globalWords(state.globals(), localPlayerId);
        state.records().forEach(record -> stored.put(Records.id(record), record));
        return stored;
    }

    /** Reads the contents of a keyframe. */
    public static StoredState read(ByteSource in) {
        StoredState state = new StoredState();
        state.setGlobalWords(in.words());
        for (int left = in.count(); left > 0; left--) {
            int[] record = in.words();
            FileProblem.requireSound(record.length > Records.FIRST_PART, "a record that is too short");
            FileProblem.requireSound(!state.records.containsKey(Records.id(record)), "two actors with one id");
            state.put(Records.id(record), record);
        }
        in.requireEnd();
        return state;
    }

    public StoredState copy() {
        StoredState copy = new StoredState();
        copy.globals = globals;
        records.forEach(copy::put);
        shareRecords();
        return copy;
    }

    /** Returns the contents of a keyframe. */
    public byte[] toBytes() {
        ByteSink out = new ByteSink();
        out.words(globals);
        out.list(records.values(), out::words);
        return out.take();
    }

    public static int[] globalWords(GlobalState globals, long localPlayerId) {
        StateWriter out = new StateWriter();
        out.writeLong(globals.seed());
        out.writeLong(globals.time().tick());
        out.writeBoolean(globals.time().paused());
        out.writeFloat(globals.time().timeScale());
        out.writeLong(globals.lastId());
        out.writeLong(globals.secretDraws());
        out.writeLong(localPlayerId);
        return out.toArray();
    }

    public static GlobalState globalsOf(int[] words) {
        FileProblem.requireSound(words.length == GLOBAL_WORDS, "a world of the wrong size");
        StateReader in = new StateReader(hash -> null, words, 0);
        GlobalState globals = new GlobalState(
                in.readLong(),
                new TimeState(in.readLong(), in.readBoolean(), in.readFloat()),
                in.readLong(),
                in.readLong());
        float scale = globals.time().timeScale();
        FileProblem.requireSound(scale >= TimeState.SLOWEST && scale <= TimeState.FASTEST, "an impossible time scale");
        FileProblem.requireSound(globals.time().tick() >= 0, "a negative tick");
        FileProblem.requireSound(
                globals.lastId() >= 0 && globals.lastId() < ActorIds.local(0), "an impossible last id");
        return globals;
    }

    public int[] globalWords() {
        return globals;
    }

    public void setGlobalWords(int[] words) {
        globalsOf(words);
        globals = words;
    }

    public GlobalState globals() {
        return globalsOf(globals);
    }

    /** Returns the id of the person who played where this was written, or 0. */
    public long localPlayerId() {
        return StateReader.longAt(globals, GLOBAL_WORDS - 2);
    }

    /** Returns {@link Records#NONE} if there is no such actor. */
    public int[] record(long id) {
        return records.get(id);
    }

    public long[] ids() {
        return records.keySet().toLongArray();
    }

    public Collection<int[]> records() {
        return records.values();
    }

    public boolean isSameAs(StoredState other) {
        return Arrays.equals(globals, other.globals)
                && records.size() == other.records.size()
                && records().stream().allMatch(record -> Arrays.equals(record, other.record(Records.id(record))));
    }

    /** Sets an actor's record, or removes the actor given an empty one. */
    /** Says that others now hold its arrays, so that {@link #ownRecord} copies them before any write. */
    public void shareRecords() {
        owned.clear();
    }

    /** Returns an actor's record in an array that nothing else shares, which may be written to. */
    public int[] ownRecord(long id) {
        if (owned.add(id)) {
            records.put(id, records.get(id).clone());
        }
        return records.get(id);
    }

    public void put(long id, int[] record) {
        owned.remove(id);
        if (record.length == 0) {
            words -= records.remove(id).length;
            return;
        }
        FileProblem.requireSound(
                record.length > Records.FIRST_PART && Records.id(record) == id, "a record under another's id");
        words += record.length - records.put(id, record).length;
        FileProblem.requireAtMost(records.size(), Limits.ACTORS, "actors");
        FileProblem.requireAtMost(words, Limits.STATE_WORDS, "words of state");
    }
}
