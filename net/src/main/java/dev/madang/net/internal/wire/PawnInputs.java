package dev.madang.net.internal.wire;

import dev.madang.internal.codec.Packing;
import dev.madang.internal.codec.StateType;
import dev.madang.internal.record.StateClass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What the server knows, at a snapshot, of the coming inputs of a pawn that all clients predict.
 *
 * @param upcoming one for each of the frames that follow the snapshot; empty for a frame without input
 * @param guess the likeliest for the frames after those
 */
public record PawnInputs(long pawnId, StateClass pawnClass, List<Optional<int[]>> upcoming, Optional<int[]> guess) {
    public static final int MAX_UPCOMING = 48;

    /** Each is written as its difference from the last. Those of a host or a bot have not been rounded, and so go exactly. */
    public BitWriter encode(ClassTable classes) {
        BitWriter out = new BitWriter();
        out.writeUnsigned(pawnId);
        classes.write(out, pawnClass);
        out.writeUnsigned(upcoming.size());
        List<Optional<int[]>> all = new ArrayList<>(upcoming);
        all.add(guess);
        boolean rounded = all.stream().flatMap(Optional::stream).allMatch(this::isRounded);
        out.writeBit(rounded);
        int[] previous = null;
        for (Optional<int[]> input : all) {
            out.writeBit(input.isPresent());
            if (input.isPresent()) {
                DeltaWriter.write(out, typeOf(pawnClass), input.get(), previous, packingOf(pawnClass, rounded));
                previous = input.get();
            }
        }
        return out;
    }

    static PawnInputs read(BitReader in, ClassTable classes) {
        long pawnId = in.readUnsigned();
        StateClass pawnClass = classes.read(in);
        int count = (int) in.readUnsigned(MAX_UPCOMING);
        Packing packing = packingOf(pawnClass, in.readBit());
        List<Optional<int[]>> all = new ArrayList<>();
        int[] previous = null;
        int words = 0;
        while (all.size() <= count) {
            if (!in.readBit()) {
                all.add(Optional.empty());
                continue;
            }
            previous = DeltaReader.read(in, typeOf(pawnClass), previous, false, packing);
            all.add(Optional.of(previous));
            words += previous.length;
            if (words > InputPacket.MAX_WORDS) {
                throw new MalformedPacket("a pawn's inputs are too large");
            }
        }
        return new PawnInputs(pawnId, pawnClass, all.subList(0, count), all.get(count));
    }

    private boolean isRounded(int[] words) {
        int[] rounded = words.clone();
        InputPacket.packingOf(pawnClass).roundAll(typeOf(pawnClass), rounded, 0);
        return Arrays.equals(words, rounded);
    }

    private static StateType typeOf(StateClass pawnClass) {
        return InputPacket.codecOf(pawnClass).type();
    }

    private static Packing packingOf(StateClass pawnClass, boolean rounded) {
        return rounded ? InputPacket.packingOf(pawnClass) : Packing.NONE;
    }
}
