package dev.madang.replay;

import dev.madang.engine.Catalog;
import dev.madang.storage.Block;
import dev.madang.storage.BlockFile;
import dev.madang.storage.ByteSource;
import dev.madang.storage.FileProblem;
import dev.madang.storage.StoredSchema;
import dev.madang.storage.StoredState;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Moves through a replay, and has the stored state at the step where it stands. Step 0 is the start. */
final class ReplayReader implements AutoCloseable {
    /** What a step holds besides the state after it. */
    record StoredStep(LongLinkedOpenHashSet changed, ByteSource shown, ByteSource causes) {}

    private final BlockFile file;
    private final StoredSchema schema;
    /** Both are by the step at which the block begins. */
    private final NavigableMap<Long, Block> keyframes = new TreeMap<>();

    private final NavigableMap<Long, Block> stepBlocks = new TreeMap<>();
    private long length;
    private long position = -1;
    private StoredState state = new StoredState();
    private ByteSource block = new ByteSource(new byte[0]);

    private ReplayReader(BlockFile file, Catalog catalog, Class<?> rules) {
        this.file = file;
        for (Block each : file.blocks()) {
            if (each.kind() == Block.Kind.KEYFRAME) {
                FileProblem.requireSound(keyframes.put(length, each) == null, "two keyframes for one step");
            } else if (each.kind() == Block.Kind.STEPS) {
                stepBlocks.put(length, each);
                length += each.steps();
            }
        }
        if (!keyframes.containsKey(0L)) {
            FileProblem.requireSound(!file.isFinished(), "it has no start");
            throw new FileProblem("it is cut short before its first step; use another copy");
        }
        schema = StoredSchema.read(file, catalog, rules);
        seek(0);
    }

    /** Takes over the file, and closes it if it is refused. */
    static ReplayReader open(BlockFile file, Catalog catalog, Class<?> rules) {
        try {
            return new ReplayReader(file, catalog, rules);
        } catch (FileProblem e) {
            file.close();
            throw e;
        }
    }

    StoredSchema schema() {
        return schema;
    }

    /** Returns how many steps there are. */
    long length() {
        return length;
    }

    long position() {
        return position;
    }

    StoredState state() {
        return state;
    }

    /** Returns a sentence for the user if the recording was not finished, or else null. */
    @Nullable
    String earlyEnd() {
        return file.isFinished() ? null : "it was cut short, and ends after " + length + " ticks";
    }

    /** Goes to a step from the last keyframe before it, or from here if that is nearer. */
    void seek(long step) {
        Map.Entry<Long, Block> keyframe = Objects.requireNonNull(keyframes.floorEntry(step));
        if (position > step || position < keyframe.getKey()) {
            state = StoredState.read(file.read(keyframe.getValue()));
            position = keyframe.getKey();
            block = new ByteSource(new byte[0]);
        }
        while (position < step) {
            next();
        }
    }

    StoredStep next() {
        Block beginning = stepBlocks.get(position);
        if (beginning != null) {
            block.requireEnd();
            block = file.read(beginning);
        }
        ByteSource in = block.section();
        state.setGlobalWords(in.delta(state.globalWords()));
        LongLinkedOpenHashSet changed = new LongLinkedOpenHashSet();
        for (long id = in.number(); id != 0; id = in.number()) {
            FileProblem.requireSound(changed.add(id), "an actor that changes twice in a step");
            state.put(id, in.delta(state.record(id)));
        }
        StoredStep step = new StoredStep(changed, in.section(), in.section());
        in.requireEnd();
        position++;
        return step;
    }

    /** Checks that the keyframe here, if there is one, has the state that the steps have led to. */
    void checkKeyframe() {
        Block keyframe = keyframes.get(position);
        if (keyframe != null) {
            FileProblem.requireSound(
                    state.isSameAs(StoredState.read(file.read(keyframe))), "a keyframe that disagrees with its steps");
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
