package dev.madang.net.client;

import dev.madang.engine.Catalog;
import dev.madang.engine.StateClass;
import dev.madang.net.wire.InputPacket;
import dev.madang.state.codec.ValueCodec;
import dev.madang.world.Controller;
import dev.madang.world.Pawn;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The local player's controller as the world sees it: asked once for each frame, and remembered for replays. */
final class InputHistory implements Controller {
    private record Entry(long pawnId, StateClass pawnClass, InputPacket.Input input, LongList buttons) {}

    private final Controller live;
    private final Catalog catalog;
    private final NavigableMap<Long, Entry> byFrame = new TreeMap<>();
    private long frame;
    private boolean replaying;
    private long acknowledged;

    InputHistory(Controller live, Catalog catalog) {
        this.live = live;
        this.catalog = catalog;
    }

    /** Says which frame the next step is for. */
    void seek(long frame, boolean replaying) {
        this.frame = frame;
        this.replaying = replaying;
    }

    @Override
    public @Nullable Record input(@Nullable Pawn<?> pawn) {
        if (!replaying) {
            Record input = live.input(pawn);
            if (pawn == null || input == null) {
                return null;
            }
            StateClass pawnClass = StateClass.of(pawn.getClass());
            if (!pawnClass.typeArgument().isInstance(input)) {
                // The world names the mistake.
                return input;
            }
            int[] words = InputPacket.codecOf(pawnClass).encode(input);
            byFrame.put(
                    frame,
                    new Entry(
                            pawn.id(),
                            pawnClass,
                            new InputPacket.Input(frame, words),
                            LongList.of(InputPacket.codecOf(pawnClass).type().discreteParts(words))));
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
        byFrame.headMap(oldest).clear();
    }

    void acknowledge(long newestFrame) {
        acknowledged = Math.max(acknowledged, newestFrame);
    }

    /** Returns up to {@code limit} inputs that the server lacks: the newest, and older ones whose buttons changed. */
    InputPacket.@Nullable Inputs unacknowledged(int limit) {
        List<InputPacket.Input> frames = new ArrayList<>();
        Entry newest = null;
        for (Entry entry : byFrame.tailMap(acknowledged, false).descendingMap().values()) {
            newest = newest == null ? entry : newest;
            if (entry.pawnId != newest.pawnId || frames.size() == limit) {
                break;
            }
            Entry before = byFrame.get(entry.input.frame() - 1);
            if (frames.size() <= limit / 2 || before == null || !before.buttons.equals(entry.buttons)) {
                frames.add(0, entry.input);
            }
        }
        return newest == null ? null : new InputPacket.Inputs(newest.pawnId, newest.pawnClass, frames);
    }
}
