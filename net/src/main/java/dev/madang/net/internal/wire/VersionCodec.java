package dev.madang.net.internal.wire;

import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.net.internal.meter.Traffic;
import dev.madang.state.Networked;
import org.jspecify.annotations.Nullable;

/** Encodes a version of an actor, whole or against one or two that the client has acknowledged. */
public final class VersionCodec {
    /** A version, and the last frame at which it held. */
    public record Baseline(Version version, long until) {}

    private final ClassTable classes;
    private final ProjectionCodec views;
    private final Traffic traffic = new Traffic();

    public VersionCodec(ClassTable classes) {
        this.classes = classes;
        views = new ProjectionCodec(classes);
    }

    /** Returns the meter of the entries that carry these versions. */
    public Traffic traffic() {
        return traffic;
    }

    public Networked settingsOf(int[] view) {
        return classes.catalog().byHash(Records.classHash(view)).networked();
    }

    public void writeWhole(BitWriter out, Recipient viewer, Version version) {
        ProjectionCodec.writeViewer(out, viewer);
        views.write(out, viewer, version.view(), null);
        Trajectory motion = version.motion();
        out.writeBit(motion != null);
        if (motion != null) {
            out.writeUnsigned(motion.frame);
            motionCodec(version.view(), motion.frame, new Baseline(new Version(version.view(), null), 0), null)
                    .write(out, motion);
        }
    }

    /** Reads what follows the viewer. */
    public Version readWhole(BitReader in, Recipient viewer) {
        int[] view = views.read(in, viewer, null);
        if (!in.readBit()) {
            return new Version(view, null);
        }
        long frame = in.readCounter();
        return new Version(
                view,
                motionCodec(view, frame, new Baseline(new Version(view, null), 0), null)
                        .read(in, frame));
    }

    /** Writes a version that began at a frame. A motion that differs from the baseline's may have begun before it. */
    public void writeDelta(
            BitWriter out, Recipient viewer, Version version, long frame, Baseline base, @Nullable Baseline earlier) {
        boolean viewChanged =
                version.view() != base.version.view() && !Records.same(version.view(), base.version.view());
        Trajectory motion = version.motion();
        // The commonest entry by far is a new motion and nothing else.
        boolean onlyMoved = !viewChanged && motion != null && motion != base.version.motion() && motion.frame == frame;
        out.writeBit(onlyMoved);
        if (!onlyMoved) {
            out.writeBit(viewChanged);
            if (viewChanged) {
                views.write(out, viewer, version.view(), base.version.view());
            }
            out.writeBit(motion != null);
            if (motion != null) {
                out.writeBit(motion != base.version.motion());
            }
        }
        if (motion != null && motion != base.version.motion()) {
            if (!onlyMoved) {
                out.writeUnsigned(frame - motion.frame);
            }
            motionCodec(version.view(), motion.frame, base, earlier).write(out, motion);
        }
    }

    public Version readDelta(BitReader in, Recipient viewer, long frame, Baseline base, @Nullable Baseline earlier) {
        int[] view = base.version.view();
        long origin = frame;
        if (!in.readBit()) {
            view = in.readBit() ? views.read(in, viewer, view) : view;
            if (!in.readBit()) {
                return new Version(view, null);
            }
            if (!in.readBit()) {
                return new Version(view, base.version.motion());
            }
            origin -= in.readCounter();
        }
        return new Version(view, motionCodec(view, origin, base, earlier).read(in, origin));
    }

    private TrajectoryCodec motionCodec(int[] view, long frame, Baseline base, @Nullable Baseline earlier) {
        Networked settings = settingsOf(view);
        return new TrajectoryCodec(
                settings, frame, known(base, settings), earlier == null ? null : known(earlier, settings));
    }

    private static TrajectoryCodec.Known known(Baseline baseline, Networked settings) {
        Trajectory motion = baseline.version.motion();
        return new TrajectoryCodec.Known(
                motion != null ? motion : Trajectory.of(baseline.version.view(), baseline.until, settings),
                baseline.until);
    }
}
