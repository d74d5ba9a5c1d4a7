package dev.madang.internal.replay;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.storage.StoredState;
import dev.madang.world.Simulation;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The last seconds of a world as this process showed them, in memory. It works on a client too. One thread only. */
public final class ReplayBuffer {
    /** Past this, the oldest steps go early. */
    private static final long MAX_WORDS = 16 << 20;

    /** What one step changed. An empty record is an actor that left. */
    static final class Frame implements StateFollower.Listener {
        private final Long2ObjectLinkedOpenHashMap<int[]> records = new Long2ObjectLinkedOpenHashMap<>();
        private final Long2ObjectLinkedOpenHashMap<RecordPatch> patches = new Long2ObjectLinkedOpenHashMap<>(0);
        int[] globals = {};
        List<StepInput.Message> messages = List.of();
        double shownTick;
        long words;

        @Override
        public void changed(long id, int[] before, int[] after) {
            records.put(id, after);
            words += after.length;
        }

        @Override
        public void patched(long id, int[] before, RecordPatch patch) {
            patches.put(id, patch);
            words += 2L * patch.size();
        }

        LongLinkedOpenHashSet changedIds() {
            LongLinkedOpenHashSet ids = new LongLinkedOpenHashSet(records.keySet());
            ids.addAll(patches.keySet());
            return ids;
        }

        void applyTo(StoredState state) {
            state.setGlobalWords(globals);
            records.forEach(state::put);
            patches.forEach((id, patch) -> patch.applyTo(state.ownRecord(id)));
        }
    }

    public final Simulation simulation;
    private final int capacity;
    private final StateFollower newest;
    private final StoredState oldest;
    private final Deque<Frame> frames = new ArrayDeque<>();
    private long words;

    /** Starts to remember. Call it between steps. */
    public ReplayBuffer(Simulation simulation, float seconds) {
        this.simulation = simulation;
        Engine engine = Engine.of(simulation);
        capacity = steps(seconds);
        engine.steps().observe(this::remember);
        newest = new StateFollower(engine, simulation.world().hasAuthority());
        oldest = newest.state.copy();
    }

    /** Returns a world of its own that plays from some seconds ago, or from the oldest step there is, until now. */
    public InstantReplay rerun(float secondsAgo) {
        List<Frame> all = new ArrayList<>(frames);
        int first = Math.max(0, all.size() - steps(secondsAgo));
        StoredState start = oldest.copy();
        all.subList(0, first).forEach(frame -> frame.applyTo(start));
        Simulation empty = Engine.emptySimulation(
                Engine.of(simulation).catalog().forAnotherWorld(),
                simulation.world().tickRate(),
                false);
        return new InstantReplay(empty, start, all.subList(first, all.size()));
    }

    private int steps(float seconds) {
        return Math.round(seconds * simulation.world().tickRate());
    }

    private void remember(StepInput step) {
        Frame frame = new Frame();
        newest.catchUp(frame);
        frame.globals = newest.state.globalWords();
        frame.messages = step.shown();
        frame.shownTick = Engine.of(simulation).presenter().shownTick();
        frames.addLast(frame);
        words += frame.words;
        while (frames.size() > capacity || words > MAX_WORDS) {
            Frame forgotten = frames.removeFirst();
            forgotten.applyTo(oldest);
            words -= forgotten.words;
        }
    }
}
