package dev.madang.net.internal.wire;

import dev.madang.internal.codec.Packing;
import dev.madang.internal.codec.ValueCodec;
import dev.madang.internal.record.StateClass;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a client sends on every tick: its time, its acknowledgements, and each input that the server may lack.
 *
 * @param frame the newest frame that the client has asked its controller about; one up to it that has no input had none
 * @param ackBits bit n is set if the state datagram numbered {@code ackSequence - n} arrived
 * @param reliableCount how many reliable messages have arrived
 */
public record InputPacket(
        long epoch,
        long stamp,
        long frame,
        ViewReport view,
        long ackSequence,
        int ackBits,
        long reliableCount,
        @Nullable Inputs inputs) {
    public static final int STAMPS_PER_TICK = 16;

    private static final int LISTED_LOSSES = 5;
    static final int MAX_WORDS = 1 << 15;

    /** Inputs for one pawn, oldest first. */
    public record Inputs(long pawnId, StateClass pawnClass, List<Input> frames) {}

    @SuppressWarnings("ArrayRecordComponent")
    public record Input(long frame, int[] words) {}

    public BitWriter encode(ClassTable classes) {
        BitWriter out = PacketKind.INPUT.begin();
        out.writeUnsigned(epoch);
        out.writeUnsigned(frame);
        out.writeSigned(stamp - frame * STAMPS_PER_TICK);
        view.write(out);
        out.writeUnsigned(ackSequence);
        writeMissing(out, ~ackBits);
        out.writeUnsigned(reliableCount);
        out.writeBit(inputs != null);
        if (inputs != null) {
            out.writeUnsigned(inputs.pawnId);
            classes.write(out, inputs.pawnClass);
            out.writeUnsigned(inputs.frames.size());
            Input previous = null;
            for (Input input : inputs.frames) {
                out.writeUnsigned(previous == null ? frame - input.frame : input.frame - previous.frame - 1);
                DeltaWriter.write(
                        out,
                        codecOf(inputs.pawnClass).type(),
                        input.words,
                        previous == null ? null : previous.words,
                        packingOf(inputs.pawnClass));
                previous = input;
            }
        }
        return out;
    }

    public static InputPacket read(BitReader in, ClassTable classes) {
        long epoch = in.readCounter();
        long frame = in.readCounter();
        long stamp = in.readSigned() + frame * STAMPS_PER_TICK;
        if (stamp < 0 || stamp > BitReader.MAX_COUNTER) {
            throw new MalformedPacket("a stamp is out of range");
        }
        return new InputPacket(
                epoch,
                stamp,
                frame,
                ViewReport.read(in),
                in.readCounter(),
                ~readMissing(in),
                in.readCounter(),
                in.readBit() ? readInputs(in, classes, frame) : null);
    }

    public static ValueCodec<?> codecOf(StateClass pawnClass) {
        ValueCodec<?> codec = pawnClass.input();
        if (codec == null) {
            throw new MalformedPacket(pawnClass + " takes no input");
        }
        return codec;
    }

    public static Packing packingOf(StateClass pawnClass) {
        return new Packing(pawnClass.networked().inputPrecision(), Packing.NONE.min(), Packing.NONE.max());
    }

    /** A few lost datagrams take fewer bits as a list than as a mask. */
    private static void writeMissing(BitWriter out, int mask) {
        int count = Integer.bitCount(mask);
        out.writeGolomb(Math.min(count, LISTED_LOSSES + 1), 0);
        if (count > LISTED_LOSSES) {
            out.writeBits(mask, Integer.SIZE);
        } else {
            for (int rest = mask; rest != 0; rest &= rest - 1) {
                out.writeIndex(Integer.numberOfTrailingZeros(rest), Integer.SIZE);
            }
        }
    }

    private static int readMissing(BitReader in) {
        long count = in.readGolomb(0);
        int mask = count > LISTED_LOSSES ? (int) in.readBits(Integer.SIZE) : 0;
        for (int i = 0; i < count && count <= LISTED_LOSSES; i++) {
            mask |= 1 << in.readIndex(Integer.SIZE);
        }
        return mask;
    }

    private static Inputs readInputs(BitReader in, ClassTable classes, long newestFrame) {
        long pawnId = in.readUnsigned();
        StateClass pawnClass = classes.read(in);
        List<Input> frames = new ArrayList<>();
        Input previous = null;
        int words = 0;
        for (long left = in.readUnsigned(Protocol.MAX_INPUTS); left > 0; left--) {
            long frame = previous == null
                    ? newestFrame - in.readUnsigned(newestFrame)
                    : previous.frame + 1 + in.readCounter();
            int[] base = previous == null ? null : previous.words;
            previous =
                    new Input(frame, DeltaReader.read(in, codecOf(pawnClass).type(), base, true, packingOf(pawnClass)));
            frames.add(previous);
            words += previous.words.length;
            if (words > MAX_WORDS) {
                throw new MalformedPacket("a packet's inputs are too large");
            }
        }
        return new Inputs(pawnId, pawnClass, frames);
    }
}
