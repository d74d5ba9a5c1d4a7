package dev.madang.net.server;

import dev.madang.engine.Catalog;
import dev.madang.engine.StateClass;
import dev.madang.net.wire.InputPacket;
import dev.madang.state.codec.ValueCodec;
import dev.madang.world.Pawn;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Hands one client's inputs to its pawn, one for each frame however many arrive.
 *
 * <p>A press counts exactly once. While inputs are missing, the last one that was held for two frames stands in, so a
 * press is never repeated. An input that comes late still runs if it has a press, so none is lost. A press is a change
 * in a discrete value that had been at rest; one that changes on every frame is no press, or late inputs would never end.
 */
final class InputBuffer {
    private record Entry(long frame, long pawnId, StateClass pawnClass, Record value, boolean press, boolean held) {}

    private final Catalog catalog;
    private final Refusals refusals;
    private final int standInFrames;
    private final Queue<Entry> waiting = new ArrayDeque<>();
    /** The newest frame that the client has reported on, with an input or with none. */
    private long newestFrame;

    private LongList buttons = LongList.of();
    private long[] buttonChangedAt = {};
    private long lastInputFrame;
    private @Nullable Entry standIn;

    InputBuffer(Catalog catalog, int tickRate, Refusals refusals) {
        this.refusals = refusals;
        this.catalog = catalog;
        standInFrames = tickRate / 4;
    }

    long newestFrame() {
        return newestFrame;
    }

    void add(InputPacket packet, long serverFrame, int maxLead) {
        if (packet.frame() > serverFrame + 2L * maxLead) {
            return;
        }
        InputPacket.Inputs inputs = packet.inputs();
        if (inputs != null) {
            for (InputPacket.Input input : inputs.frames()) {
                if (input.frame() > newestFrame
                        && input.frame() <= packet.frame()
                        && input.frame() >= serverFrame - maxLead) {
                    waiting.add(entryOf(inputs, input));
                }
            }
        }
        newestFrame = Math.max(newestFrame, packet.frame());
    }

    @Nullable
    Record take(long frame, @Nullable Pawn<?> pawn) {
        for (Entry entry; (entry = waiting.peek()) != null && entry.frame <= frame; ) {
            waiting.remove();
            standIn = entry.held ? entry : standIn;
            if (!isFor(entry, pawn)) {
                refusals.inputs++;
            } else if (entry.frame == frame || entry.press) {
                return entry.value;
            }
        }
        boolean missing = frame > newestFrame && frame - newestFrame <= standInFrames && lastInputFrame == newestFrame;
        return missing && standIn != null && isFor(standIn, pawn) ? standIn.value : null;
    }

    private Entry entryOf(InputPacket.Inputs inputs, InputPacket.Input input) {
        ValueCodec<?> codec = InputPacket.codecOf(inputs.pawnClass());
        LongList now = LongList.of(codec.type().discreteParts(input.words()));
        buttonChangedAt = Arrays.copyOf(buttonChangedAt, now.size());
        boolean press = false;
        for (int i = 0; i < now.size(); i++) {
            if (i >= buttons.size() || now.getLong(i) != buttons.getLong(i)) {
                press |= input.frame() - buttonChangedAt[i] > 1;
                buttonChangedAt[i] = input.frame();
            }
        }
        boolean held = now.equals(buttons) && input.frame() == lastInputFrame + 1;
        buttons = now;
        lastInputFrame = input.frame();
        Record value = (Record) Objects.requireNonNull(codec.decode(catalog, input.words()));
        return new Entry(input.frame(), inputs.pawnId(), inputs.pawnClass(), value, press, held);
    }

    private static boolean isFor(Entry entry, @Nullable Pawn<?> pawn) {
        return pawn != null && entry.pawnId == pawn.id() && entry.pawnClass.type() == pawn.getClass();
    }
}
