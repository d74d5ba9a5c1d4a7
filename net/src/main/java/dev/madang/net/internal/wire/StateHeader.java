package dev.madang.net.internal.wire;

import dev.madang.internal.engine.TimeState;
import org.jspecify.annotations.Nullable;

/**
 * What comes before the actors in a packet of state.
 *
 * @param sequence numbers datagrams, for acknowledging; 0 on the reliable stream
 * @param predictedInFrame how many entries of this frame, in all its packets, concern what the client predicts
 * @param predictedHere how many of them this packet has; they come first
 */
public record StateHeader(
        long sequence,
        long frame,
        TimeState timeState,
        int predictedInFrame,
        int predictedHere,
        @Nullable Echo echo) {
    /** More than any header takes. */
    public static final int MAX_BYTES = 80;

    /**
     * The answer to the newest input packet.
     *
     * @param stamp the client's time, as that packet gave it
     * @param arrivalFrame the first frame that the packet was in time for
     * @param newestInput the frame of the newest input that the server has
     */
    public record Echo(long stamp, long arrivalFrame, long newestInput) {}

    public BitWriter encode() {
        BitWriter out = PacketKind.STATE.begin();
        out.writeUnsigned(sequence);
        out.writeUnsigned(frame);
        out.writeSigned(frame - timeState.tick());
        out.writeBit(timeState.paused());
        out.writeBit(timeState.timeScale() != 1);
        if (timeState.timeScale() != 1) {
            out.writeBits(Float.floatToIntBits(timeState.timeScale()), Integer.SIZE);
        }
        out.writeUnsigned(predictedInFrame);
        out.writeUnsigned(predictedHere);
        out.writeBit(echo != null);
        if (echo != null) {
            out.writeUnsigned(echo.stamp);
            out.writeUnsigned(frame - echo.arrivalFrame);
            out.writeSigned(echo.newestInput - frame);
        }
        return out;
    }

    public static StateHeader read(BitReader in) {
        long sequence = in.readCounter();
        long frame = in.readCounter();
        long tick = frame - in.readSigned();
        boolean paused = in.readBit();
        float timeScale = in.readBit() ? Float.intBitsToFloat((int) in.readBits(Integer.SIZE)) : 1;
        if (!(timeScale >= TimeState.SLOWEST && timeScale <= TimeState.FASTEST)) {
            throw new MalformedPacket("the time scale is " + timeScale);
        }
        int predictedInFrame = (int) in.readUnsigned(Integer.MAX_VALUE);
        int predictedHere = (int) in.readUnsigned(predictedInFrame);
        Echo echo = in.readBit()
                ? new Echo(in.readCounter(), frame - in.readUnsigned(frame), frame + in.readSigned())
                : null;
        return new StateHeader(
                sequence, frame, new TimeState(tick, paused, timeScale), predictedInFrame, predictedHere, echo);
    }
}
