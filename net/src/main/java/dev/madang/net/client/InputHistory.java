package dev.madang.net.client;

import dev.madang.engine.StateClass;
import dev.madang.net.wire.InputPacket;
import dev.madang.net.wire.Protocol;
import dev.madang.state.codec.ValueCodec;
import dev.madang.world.Controller;
import dev.madang.world.Pawn;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The local player's controller as the world sees it: asked once for each frame, and remembered for replays. */
final class InputHistory implements Controller {
    private record Entry(long pawnId, StateClass pawnClass, InputPacket.Input input) {}

    private final Controller live;
    private final int capacity;
    private final NavigableMap<Long, Entry> byFrame = new TreeMap<>();
    private long frame;
    private boolean replaying;
    private long acknowledged;

    InputHistory(Controller live, int capacity) {
        this.live = live;
        this.capacity = capacity;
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
            byFrame.put(frame, new Entry(pawn.id(), pawnClass, new InputPacket.Input(frame, words)));
            byFrame.headMap(frame - capacity).clear();
        }
        // Decoding anew gives exactly what the server gets, even if the controller reuses a list.
        Entry entry = byFrame.get(frame);
        if (entry == null || pawn == null || entry.pawnId != pawn.id()) {
            return null;
        }
        ValueCodec<?> codec = InputPacket.codecOf(entry.pawnClass);
        return (Record) codec.decode(entry.input.words());
    }

    void acknowledge(long newestFrame) {
        acknowledged = Math.max(acknowledged, newestFrame);
    }

    /** Returns the newest inputs that the server has not acknowledged, at most {@code limit} of them. */
    InputPacket.@Nullable Inputs unacknowledged(int limit) {
        List<InputPacket.Input> frames = new ArrayList<>();
        Entry newest = null;
        for (Entry entry : byFrame.tailMap(acknowledged, false).descendingMap().values()) {
            newest = newest == null ? entry : newest;
            if (entry.pawnId != newest.pawnId || frames.size() == Math.min(limit, Protocol.MAX_INPUTS)) {
                break;
            }
            frames.add(0, entry.input);
        }
        return newest == null ? null : new InputPacket.Inputs(newest.pawnId, newest.pawnClass, frames);
    }
}
