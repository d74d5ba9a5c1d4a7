package dev.madang.net.internal.server;

import dev.madang.internal.engine.StepInput;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.net.internal.wire.InputPacket;
import dev.madang.net.internal.wire.PawnInputs;
import dev.madang.world.Pawn;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Hands one client's inputs to its pawn, one for each frame however many arrive.
 *
 * <p>A press counts exactly once. While inputs are missing, the last one with no fresh press stands in, so a
 * press is never repeated. An input that comes late still runs if it has a press, so none is lost. A press is a change
 * in a discrete value that had been at rest; one that changes on every frame is no press, or late inputs would never end.
 */
final class InputBuffer {
    /** {@code sentIn} is the frame of the packet that brought it. */
    private record Entry(
            long frame,
            long pawnId,
            StateClass pawnClass,
            Record value,
            LongList buttons,
            long sentIn,
            boolean press,
            boolean held) {}

    private final Catalog catalog;
    private final RefusalLog refusals;
    private final int standInFrames;
    private final Long2ObjectLinkedOpenHashMap<Entry> waiting = new Long2ObjectLinkedOpenHashMap<>();
    /** The newest frame that the client has reported on, with an input or with none. */
    private long newestFrame;

    private LongList buttons = LongList.of();
    private long[] buttonChangedAt = {};
    private final Buttons history = new Buttons();
    private long lastInputFrame;
    private @Nullable Entry standIn;

    InputBuffer(Catalog catalog, int tickRate, RefusalLog refusals) {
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
                    waiting.put(input.frame(), entryOf(inputs, input, packet.frame()));
                } else {
                    refine(inputs, input, packet.frame());
                }
            }
        }
        newestFrame = Math.max(newestFrame, packet.frame());
    }

    @Nullable
    Record take(long frame, @Nullable Pawn<?> pawn) {
        while (!waiting.isEmpty() && waiting.firstLongKey() <= frame) {
            Entry entry = waiting.removeFirst();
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

    /** Returns the inputs that have arrived for the frames after one, in order; empty for a frame that has none. */
    List<Optional<StepInput.Input>> after(long frame) {
        return LongStream.rangeClosed(frame + 1, Math.min(newestFrame, frame + PawnInputs.MAX_UPCOMING))
                .mapToObj(each -> Optional.ofNullable(waiting.get(each))
                        .map(entry -> new StepInput.Input(entry.pawnId, entry.pawnClass, entry.value)))
                .toList();
    }

    /** A packet has only its newest inputs exactly, so one that was overtaken knows better than the one that overtook it. */
    private void refine(InputPacket.Inputs inputs, InputPacket.Input input, long sentIn) {
        Entry known = waiting.get(input.frame());
        if (known != null
                && sentIn < known.sentIn
                && known.pawnClass == inputs.pawnClass()
                && known.buttons.equals(buttonsOf(inputs, input))) {
            waiting.put(
                    known.frame,
                    new Entry(
                            known.frame,
                            known.pawnId,
                            known.pawnClass,
                            valueOf(inputs, input),
                            known.buttons,
                            sentIn,
                            known.press,
                            known.held));
        }
    }

    private Entry entryOf(InputPacket.Inputs inputs, InputPacket.Input input, long sentIn) {
        LongList now = buttonsOf(inputs, input);
        buttonChangedAt = Arrays.copyOf(buttonChangedAt, now.size());
        boolean press = false;
        for (int i = 0; i < now.size(); i++) {
            if (i >= buttons.size() || now.getLong(i) != buttons.getLong(i)) {
                press |= input.frame() - buttonChangedAt[i] > 1;
                buttonChangedAt[i] = input.frame();
            }
        }
        boolean held = history.areSteady(now.toLongArray(), input.frame() == lastInputFrame + 1);
        buttons = now;
        lastInputFrame = input.frame();
        return new Entry(
                input.frame(), inputs.pawnId(), inputs.pawnClass(), valueOf(inputs, input), now, sentIn, press, held);
    }

    private static LongList buttonsOf(InputPacket.Inputs inputs, InputPacket.Input input) {
        return LongList.of(InputPacket.codecOf(inputs.pawnClass()).type().discreteParts(input.words()));
    }

    private Record valueOf(InputPacket.Inputs inputs, InputPacket.Input input) {
        return (Record)
                Objects.requireNonNull(InputPacket.codecOf(inputs.pawnClass()).decode(catalog, input.words()));
    }

    private static boolean isFor(Entry entry, @Nullable Pawn<?> pawn) {
        return pawn != null && entry.pawnId == pawn.id() && entry.pawnClass.type() == pawn.getClass();
    }
}
