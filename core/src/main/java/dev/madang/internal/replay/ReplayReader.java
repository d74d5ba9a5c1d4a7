package dev.madang.internal.replay;

import dev.madang.internal.registry.Catalog;
import dev.madang.internal.storage.Block;
import dev.madang.internal.storage.BlockFile;
import dev.madang.internal.storage.ByteSource;
import dev.madang.internal.storage.ChecksumError;
import dev.madang.internal.storage.FileProblem;
import dev.madang.internal.storage.StoredSchema;
import dev.madang.internal.storage.StoredState;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves through a replay, and has the stored state at the step where it stands. Step 0 is the start. */
final class ReplayReader implements AutoCloseable {
    /** What a step holds besides the state after it. */
    record StoredStep(LongLinkedOpenHashSet changed, ByteSource shown, ByteSource causes) {}

    /** How the recorded run ended. {@code causes} are those of the step that threw, if one did. */
    record Failure(String error, @Nullable ByteSource causes) {}

    private final BlockFile file;
    private final StoredSchema schema;
    private final Consumer<String> notes;

    /** Both are by the step at which the block begins. */
    private final NavigableMap<Long, Block> keyframes = new TreeMap<>();

    private final NavigableMap<Long, Block> stepBlocks = new TreeMap<>();
    private @Nullable Block failure;
    private long length;
    private long position = -1;
    private StoredState state = new StoredState();
    private ByteSource block = new ByteSource(new byte[0]);

    /** The step at which {@link #block} begins. */
    private long blockStart = -1;

    private ReplayReader(BlockFile file, Catalog catalog, Class<?> rules, Consumer<String> notes) {
        this.file = file;
        this.notes = notes;
        ChecksumError damage = file.damage();
        List<Block> blocks = new ArrayList<>(file.blocks());
        // Damage that has hit a block's header has often begun in the block before.
        while (damage != null && !blocks.isEmpty()) {
            try {
                file.read(blocks.get(blocks.size() - 1));
                break;
            } catch (ChecksumError earlier) {
                damage = earlier;
                blocks.remove(blocks.size() - 1);
            }
        }
        List<Block> sound = new ArrayList<>();
        try {
            for (Block each : blocks) {
                list(each);
                sound.add(each);
            }
        } catch (ChecksumError inSchema) {
            damage = inSchema;
        }
        if (!keyframes.containsKey(0L)) {
            FileProblem.requireSound(damage != null || !file.isFinished(), "it has no start");
            throw damage != null ? damage : new FileProblem("it is cut short before its first step; use another copy");
        }
        schema = StoredSchema.read(file, sound, catalog, stored -> stored.type() == rules);
        seek(0);
        if (damage != null) {
            endAt(length, damage);
        } else if (!file.isFinished()) {
            notes.accept("it was cut short, and ends after " + length + " ticks");
        }
    }

    /**
     * Takes over the file, and closes it if it is refused.
     *
     * @param notes is given a clause for the user when it turns out that the recording ends early
     */
    static ReplayReader open(BlockFile file, Catalog catalog, Class<?> rules, Consumer<String> notes) {
        try {
            return new ReplayReader(file, catalog, rules, notes);
        } catch (FileProblem e) {
            file.close();
            throw e;
        }
    }

    StoredSchema schema() {
        return schema;
    }

    int version() {
        return file.version();
    }

    /** Returns how many steps there are, as far as is known. Damage that is found later makes it fewer. */
    long length() {
        return length;
    }

    long position() {
        return position;
    }

    StoredState state() {
        return state;
    }

    /** Returns how the recorded run failed, or null if it did not, or the file does not reach that far. */
    @Nullable
    Failure failure() {
        try {
            ByteSource in = failure == null ? null : file.read(failure);
            return in == null ? null : new Failure(in.text(), in.flag() ? in.section() : null);
        } catch (ChecksumError damage) {
            endAt(length, damage);
            return null;
        }
    }

    /** Goes to a step, or to any damage before it, from the last keyframe or from here if that is nearer. */
    void seek(long step) {
        Map.Entry<Long, Block> keyframe = Objects.requireNonNull(keyframes.floorEntry(step));
        if (position > step || position < keyframe.getKey()) {
            StoredState start = readKeyframe(keyframe.getKey());
            if (start == null) {
                seek(length);
                return;
            }
            state = start;
            position = keyframe.getKey();
            block = new ByteSource(new byte[0]);
            blockStart = -1;
        }
        while (position < step && hasNext()) {
            next();
        }
    }

    /** Tells whether there is another step, for which it may have to read and check a block. */
    boolean hasNext() {
        Block beginning = stepBlocks.get(position);
        if (beginning != null && blockStart != position) {
            block.requireEnd();
            try {
                block = file.read(beginning);
                blockStart = position;
            } catch (ChecksumError damage) {
                endAt(position, damage);
            }
        }
        return position < length;
    }

    /** Call it only after {@link #hasNext}. */
    StoredStep next() {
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
        StoredState keyframe = keyframes.containsKey(position) ? readKeyframe(position) : null;
        FileProblem.requireSound(
                keyframe == null || state.isSameAs(keyframe), "a keyframe that disagrees with its steps");
    }

    @Override
    public void close() {
        file.close();
    }

    private void list(Block each) {
        switch (each.kind()) {
            case KEYFRAME ->
                FileProblem.requireSound(keyframes.put(length, each) == null, "two keyframes for one step");
            case STEPS -> {
                stepBlocks.put(length, each);
                length += each.steps();
            }
            case FAILURE -> failure = each;
            // No later step can be read without it.
            case CLASSES -> file.read(each);
            default -> {}
        }
    }

    /** Returns null for one that is damaged, where the replay then ends. */
    private @Nullable StoredState readKeyframe(long step) {
        try {
            return StoredState.read(file.read(Objects.requireNonNull(keyframes.get(step))));
        } catch (ChecksumError damage) {
            if (step == 0) {
                throw damage;
            }
            keyframes.remove(step);
            endAt(step, damage);
            return null;
        }
    }

    private void endAt(long step, ChecksumError damage) {
        length = step;
        failure = null;
        stepBlocks.keySet().removeIf(key -> key >= step);
        keyframes.keySet().removeIf(key -> key > step);
        notes.accept("it is damaged at byte " + damage.position() + ", and ends there, after " + step + " ticks");
    }
}
