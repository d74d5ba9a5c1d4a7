package dev.madang.net.internal.wire;

import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.Records;
import dev.madang.internal.rope.LargeValues;
import dev.madang.internal.rope.RopeStore;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.state.Networked;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/** Encodes a version of an actor, whole or against one or two that the client has acknowledged. */
public final class VersionCodec {
    /** A version, and the last frame at which it held. */
    public record Baseline(Version version, long until) {}

    private final ClassTable classes;
    private final ProjectionCodec projections;
    private final Traffic traffic = new Traffic();
    private final Int2ObjectOpenHashMap<PosePrecision> precisions = new Int2ObjectOpenHashMap<>();

    public VersionCodec(ClassTable classes) {
        this.classes = classes;
        projections = new ProjectionCodec(classes);
    }

    /** Returns the meter of the entries that carry these versions. */
    public Traffic traffic() {
        return traffic;
    }

    public RopeStore ropes() {
        return classes.catalog().ropes();
    }

    public Networked settingsOf(int[] projection) {
        return classes.catalog().byHash(Records.classHash(projection)).networked();
    }

    public PosePrecision precisionOf(int[] projection) {
        return precisions.computeIfAbsent(
                Records.classHash(projection), hash -> PosePrecision.of(settingsOf(projection)));
    }

    /** Returns the words of a projection and of all its ropes. */
    public long fullLength(int[] projection, Recipient recipient) {
        long[] words = {projection.length};
        if (Records.exists(projection) && !ropes().isEmpty()) {
            for (RecordCursor cursor = new RecordCursor(classes.catalog(), projection, recipient);
                    cursor.nextPart(); ) {
                while (cursor.nextField()) {
                    LargeValues.forEachHandle(
                            cursor.field().type(),
                            projection,
                            cursor.start(),
                            at -> words[0] += ropes().get(projection[at]).words());
                }
            }
        }
        return words[0];
    }

    public void writeWhole(BitWriter out, Recipient recipient, Version version) {
        ProjectionCodec.writeRecipient(out, recipient);
        projections.write(out, recipient, version.projection(), null);
        Trajectory trajectory = version.trajectory();
        out.writeBit(trajectory != null);
        if (trajectory != null) {
            out.writeUnsigned(trajectory.frame);
            trajectoryCodec(
                            version.projection(),
                            trajectory.frame,
                            new Baseline(new Version(version.projection(), null), 0),
                            null)
                    .write(out, trajectory);
        }
    }

    /** Reads what follows the recipient. */
    public Version readWhole(BitReader in, Recipient recipient) {
        int[] projection = projections.read(in, recipient, null);
        if (!in.readBit()) {
            return new Version(projection, null);
        }
        long frame = in.readCounter();
        return new Version(
                projection,
                trajectoryCodec(projection, frame, new Baseline(new Version(projection, null), 0), null)
                        .read(in, frame));
    }

    /** Writes a version that began at a frame. A trajectory that differs from the baseline's may have begun before it. */
    public void writeDelta(
            BitWriter out,
            Recipient recipient,
            Version version,
            long frame,
            Baseline base,
            @Nullable Baseline earlier) {
        boolean projectionChanged = version.projection() != base.version.projection()
                && !Records.same(version.projection(), base.version.projection());
        Trajectory trajectory = version.trajectory();
        // The commonest entry by far is a new trajectory and nothing else.
        boolean onlyMoved = !projectionChanged
                && trajectory != null
                && trajectory != base.version.trajectory()
                && trajectory.frame == frame;
        out.writeBit(onlyMoved);
        if (!onlyMoved) {
            out.writeBit(projectionChanged);
            if (projectionChanged) {
                projections.write(out, recipient, version.projection(), base.version.projection());
            }
            out.writeBit(trajectory != null);
            if (trajectory != null) {
                out.writeBit(trajectory != base.version.trajectory());
            }
        }
        if (trajectory != null && trajectory != base.version.trajectory()) {
            if (!onlyMoved) {
                out.writeUnsigned(frame - trajectory.frame);
            }
            trajectoryCodec(version.projection(), trajectory.frame, base, earlier)
                    .write(out, trajectory);
        }
    }

    public Version readDelta(BitReader in, Recipient recipient, long frame, Baseline base, @Nullable Baseline earlier) {
        int[] projection = base.version.projection();
        long origin = frame;
        if (!in.readBit()) {
            projection = in.readBit() ? projections.read(in, recipient, projection) : projection;
            if (!in.readBit()) {
                return new Version(projection, null);
            }
            if (!in.readBit()) {
                return new Version(projection, base.version.trajectory());
            }
            origin -= in.readCounter();
        }
        return new Version(
                projection, trajectoryCodec(projection, origin, base, earlier).read(in, origin));
    }

    private TrajectoryCodec trajectoryCodec(int[] projection, long frame, Baseline base, @Nullable Baseline earlier) {
        PosePrecision precision = precisionOf(projection);
        return new TrajectoryCodec(
                precision, frame, known(base, precision), earlier == null ? null : known(earlier, precision));
    }

    private static TrajectoryCodec.Known known(Baseline baseline, PosePrecision precision) {
        Trajectory trajectory = baseline.version.trajectory();
        return new TrajectoryCodec.Known(
                trajectory != null
                        ? trajectory
                        : Trajectory.of(baseline.version.projection(), baseline.until, precision),
                baseline.until);
    }
}
