package dev.madang.net.internal.client;

import dev.madang.internal.codec.ValueCodec;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.net.internal.wire.InputPacket;
import dev.madang.world.Controller;
import dev.madang.world.Pawn;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The local player's controller as the world sees it: asked once for each frame, and remembered for replays. With an input
 * delay, each answer is filed for a later frame.
 */
final class InputHistory implements Controller {
    private record Entry(long pawnId, StateClass pawnClass, InputPacket.Input input, LongList buttons) {
        Entry at(long frame) {
            return new Entry(pawnId, pawnClass, new InputPacket.Input(frame, input.words()), buttons);
        }
    }

    private final Controller live;
    private final Catalog catalog;
    private final NavigableMap<Long, Entry> byFrame = new TreeMap<>();
    private long frame;
    private boolean replaying;
    private long acknowledged;
    private int delay;

    /** The last frame that has its input, or is known to have none. */
    private long newest;

    InputHistory(Controller live, Catalog catalog) {
        this.live = live;
        this.catalog = catalog;
    }

    /** Says which frame the next step is for. */
    void seek(long frame, boolean replaying) {
        this.frame = frame;
        this.replaying = replaying;
    }

    void setDelay(int frames) {
        delay = frames;
    }

    long newestFrame() {
        return newest;
    }

    @Override
    public @Nullable Record input(@Nullable Pawn<?> pawn) {
        if (!replaying) {
            Record input = live.input(pawn);
            if (pawn != null
                    && input != null
                    && !StateClass.of(pawn.getClass()).typeArgument().isInstance(input)) {
                // The world names the mistake.
                return input;
            }
            file(pawn == null || input == null ? null : entryOf(pawn, input));
        }
        // Decoding anew gives exactly what the server gets, even if the controller reuses a list.
        Entry entry = byFrame.get(frame);
        if (entry == null || pawn == null || entry.pawnId != pawn.id()) {
            return null;
        }
        ValueCodec<?> codec = InputPacket.codecOf(entry.pawnClass);
        return (Record) codec.decode(catalog, entry.input.words());
    }

    void forgetBefore(long oldest) {
        FrameMaps.removeBefore(byFrame, oldest);
    }

    void acknowledge(long newestFrame) {
        acknowledged = Math.max(acknowledged, newestFrame);
    }

    /**
     * Returns up to {@code limit} inputs that the server may lack. The newest go as they are, and so does each press. The
     * others have all but surely arrived, and go as repeats of a neighbour, which cost two bits; the oldest are left out.
     *
     * @param exact how many of the newest go as they are
     */
    InputPacket.@Nullable Inputs unacknowledged(int limit, int exact) {
        Deque<Entry> listed = new ArrayDeque<>();
        for (Map.Entry<Long, Entry> each = byFrame.lastEntry();
                each != null && each.getKey() > acknowledged;
                each = byFrame.lowerEntry(each.getKey())) {
            Entry entry = each.getValue();
            if (listed.size() == limit || (!listed.isEmpty() && entry.pawnId != listed.getLast().pawnId)) {
                break;
            }
            if (listed.size() <= limit / 2 || isPress(entry)) {
                listed.addFirst(entry);
            }
        }
        List<InputPacket.Input> frames = new ArrayList<>();
        List<Entry> beforeFirstExact = new ArrayList<>();
        int left = listed.size();
        for (Entry entry : listed) {
            if (left-- <= exact || isPress(entry)) {
                beforeFirstExact.stream()
                        .filter(earlier -> earlier.buttons.equals(entry.buttons))
                        .forEach(earlier -> frames.add(repeat(entry.input, earlier)));
                beforeFirstExact.clear();
                frames.add(entry.input);
            } else if (frames.isEmpty()) {
                beforeFirstExact.add(entry);
            } else {
                frames.add(repeat(frames.get(frames.size() - 1), entry));
            }
        }
        return listed.isEmpty()
                ? null
                : new InputPacket.Inputs(listed.getLast().pawnId, listed.getLast().pawnClass, frames);
    }

    /** A longer delay repeats a held input, and a shorter one waits for one that it can drop. So no press is doubled or lost. */
    private void file(@Nullable Entry entry) {
        Entry last = byFrame.get(newest);
        boolean addsNothing =
                entry == null ? last == null : last != null && isHeld(last) && entry.buttons.equals(last.buttons);
        if (frame + delay <= newest && addsNothing) {
            return;
        }
        long target = Math.max(frame + delay, newest + 1);
        if (last != null && isHeld(last) && newest + 1 >= frame) {
            for (long gap = newest + 1; gap < target; gap++) {
                byFrame.put(gap, last.at(gap));
            }
        }
        if (entry != null) {
            byFrame.put(target, entry.at(target));
        }
        newest = target;
    }

    private static Entry entryOf(Pawn<?> pawn, Record input) {
        StateClass pawnClass = StateClass.of(pawn.getClass());
        ValueCodec<?> codec = InputPacket.codecOf(pawnClass);
        int[] words = codec.encode(input);
        InputPacket.packingOf(pawnClass).roundAll(codec.type(), words, 0);
        return new Entry(
                pawn.id(),
                pawnClass,
                new InputPacket.Input(0, words),
                LongList.of(codec.type().discreteParts(words)));
    }

    private boolean isHeld(Entry entry) {
        return !isPress(entry);
    }

    private boolean isPress(Entry entry) {
        Entry before = byFrame.get(entry.input.frame() - 1);
        return before == null || !before.buttons.equals(entry.buttons);
    }

    private static InputPacket.Input repeat(InputPacket.Input neighbour, Entry inPlaceOf) {
        return new InputPacket.Input(inPlaceOf.input.frame(), neighbour.words());
    }
}
