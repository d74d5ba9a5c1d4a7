package dev.madang.internal.sequence;

import dev.madang.internal.actors.Part;
import dev.madang.internal.codec.StateReader;
import dev.madang.internal.codec.StateType;
import dev.madang.internal.codec.StateType.Member;
import dev.madang.internal.codec.StateType.Repeated;
import dev.madang.internal.codec.StateType.Scalar;
import dev.madang.internal.codec.StateWriter;
import dev.madang.internal.codec.ValueCodec;
import dev.madang.internal.codec.ValueCodecs;
import dev.madang.world.Sequence;
import dev.madang.world.WorldObject;
import java.util.Arrays;
import java.util.List;

/** Where one sequence stands on one actor or component. */
public final class SequenceRun {
    private static final StateType TYPE = new StateType.Struct(
            "SequenceRun",
            List.of(
                    new Member("sequence", Scalar.DEFINITION),
                    new Member("part", Scalar.INT),
                    new Member("shape", Scalar.INT),
                    new Member("wake", Scalar.TIMER),
                    new Member("counters", new Repeated(Scalar.INT)),
                    new Member("timers", new Repeated(Scalar.TIMER))));

    /** The codec of an actor's runs. */
    public static final ValueCodec<List<SequenceRun>> LIST =
            ValueCodecs.immutableList(new ValueCodec<>(TYPE, (out, run) -> run.capture(out), SequenceRun::read));

    /** A wake tick that no rewind can shift into reach. */
    private static final long NEVER = Long.MAX_VALUE / 2;

    public final Sequence<?> sequence;
    public final SequenceProgram program;
    public final int part;
    int[] counters;
    long[] timers;
    long wakeTick;
    /** Set when it is cancelled or replaced by a restore, which its own steps may do. */
    public boolean dropped;

    /** The shape that the counters and timers were laid out for; 0 before the first step. */
    int shape;

    SequenceRun(Sequence<?> sequence, int part) {
        this.sequence = sequence;
        this.part = part;
        program = SequenceProgram.of(sequence);
        counters = new int[0];
        timers = new long[0];
    }

    public boolean is(Part target, Sequence<?> other) {
        return part == target.key && sequence == other;
    }

    public boolean waitsForEvents() {
        return !program.events().isEmpty();
    }

    public boolean standsWith(SequenceRun other) {
        return sequence == other.sequence
                && part == other.part
                && shape == other.shape
                && wakeTick == other.wakeTick
                && Arrays.equals(counters, other.counters)
                && Arrays.equals(timers, other.timers);
    }

    /** Tells whether its counters and timers mean anything: not before it starts, nor as a file of other code has them. */
    public boolean isLaidOut() {
        return shape == sequence.fingerprint()
                && counters.length == program.counters()
                && timers.length == program.timers();
    }

    /** Runs the steps that are due, and tells whether that was the last. */
    boolean advance(WorldObject target) {
        boolean entering = !isLaidOut();
        if (entering) {
            layOut();
        }
        wakeTick = NEVER;
        return program.root().advance(this, target, entering);
    }

    void layOut() {
        shape = sequence.fingerprint();
        counters = new int[program.counters()];
        timers = new long[program.timers()];
    }

    /** Tells whether a tick has come, and asks to be woken for it if not. */
    boolean hasReached(long tick, WorldObject target) {
        boolean reached = target.world().tick() >= tick;
        wakeTick = reached ? wakeTick : Math.min(wakeTick, tick);
        return reached;
    }

    public boolean goesOn(WorldObject target) {
        return !dropped && target.actor().isAlive();
    }

    void capture(StateWriter out) {
        out.writeDefinition(sequence);
        out.writeInt(part);
        out.writeInt(shape);
        out.writeLong(wakeTick);
        out.writeInt(counters.length);
        out.writeWords(counters, 0, counters.length);
        out.writeInt(timers.length);
        for (long timer : timers) {
            out.writeLong(timer);
        }
    }

    static SequenceRun read(StateReader in) {
        SequenceRun run = new SequenceRun(in.readDefinition(Sequence.class), in.readInt());
        run.shape = in.readInt();
        run.wakeTick = in.readLong();
        run.counters = new int[in.readInt()];
        Arrays.setAll(run.counters, i -> in.readInt());
        run.timers = new long[in.readInt()];
        Arrays.setAll(run.timers, i -> in.readLong());
        return run;
    }

    @Override
    public String toString() {
        return sequence + " at " + Arrays.toString(counters) + Arrays.toString(timers);
    }
}
