package dev.madang.net.server;

import dev.madang.net.wire.InputPacket;
import dev.madang.net.wire.Shapes;
import dev.madang.state.codec.ValueCodec;
import dev.madang.world.Pawn;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Hands one client's inputs to its pawn, one for each frame however many arrive.
 *
 * <p>A button press counts exactly once. While inputs are missing, the last one that was held for two frames stands in,
 * so a press is never repeated. An input that comes late still runs if its buttons differ from the last, so a press is
 * never lost.
 */
final class InputBuffer {
    private record Entry(long frame, long pawnId, Record value, LongList buttons) {}

    private final int tickRate;
    private final int maxLead;
    private final Queue<Entry> waiting = new ArrayDeque<>();
    private long newestFrame;
    private @Nullable Entry last;
    private @Nullable Entry held;

    InputBuffer(int tickRate, int maxLead) {
        this.tickRate = tickRate;
        this.maxLead = maxLead;
    }

    long newestFrame() {
        return newestFrame;
    }

    void add(InputPacket.Inputs inputs, long serverFrame) {
        ValueCodec<?> codec = InputPacket.codecOf(inputs.pawnClass());
        for (InputPacket.Input input : inputs.frames()) {
            if (input.frame() > newestFrame && input.frame() <= serverFrame + 2L * maxLead) {
                newestFrame = input.frame();
                if (input.frame() >= serverFrame - maxLead) {
                    Record value = (Record) Objects.requireNonNull(codec.decode(input.words()));
                    waiting.add(new Entry(
                            input.frame(), inputs.pawnId(), value, Shapes.discreteParts(codec.type(), input.words())));
                }
            }
        }
    }

    @Nullable
    Record take(long frame, @Nullable Pawn<?> pawn, Class<?> inputClass) {
        for (Entry entry; (entry = waiting.peek()) != null && entry.frame <= frame; ) {
            waiting.remove();
            if (pawn == null || entry.pawnId != pawn.id() || !inputClass.isInstance(entry.value)) {
                continue;
            }
            boolean sameButtons = last != null && last.pawnId == entry.pawnId && last.buttons.equals(entry.buttons);
            held = sameButtons ? entry : held;
            last = entry;
            if (entry.frame == frame || (!sameButtons && entry.frame >= frame - maxLead)) {
                return entry.value;
            }
        }
        // A later input means that the client gave none for this frame, and that none was lost.
        boolean missing = waiting.isEmpty() && frame - newestFrame <= tickRate / 4;
        return missing && held != null && pawn != null && held.pawnId == pawn.id() ? held.value : null;
    }
}
