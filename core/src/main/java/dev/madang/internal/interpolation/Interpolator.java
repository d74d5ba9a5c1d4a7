package dev.madang.internal.interpolation;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.capture.ActorRecords;
import dev.madang.internal.capture.ReadOnlyScope;
import dev.madang.internal.capture.Recorder;
import dev.madang.internal.capture.Restorer;
import dev.madang.internal.history.StepLogs;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.kernel.WorldBridge;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.EarlierPose;
import dev.madang.internal.record.Interpolation;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import dev.madang.math.Maths;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/**
 * Poses a world for drawing. While views run, each actor's smooth fields hold values between the last two steps, so a
 * view reads an actor as rules do. The records are not changed, and restore the actors afterwards.
 */
public final class Interpolator {
    /** A correction shrinks to about a third in this time. */
    private static final float EASING_SECONDS = 0.1f;

    private static final float INVISIBLE = 0.002f;

    /** How far a correction moved an actor, and how much of that the picture still takes back. */
    private static final class Offset {
        final int[] drawn;
        final int[] corrected;
        float weightBefore = 1;
        float weight = 1;

        Offset(int[] drawn, int[] corrected) {
            this.drawn = drawn;
            this.corrected = corrected;
        }
    }

    private final Catalog catalog;
    private final StepContext context;
    private final ActorIndex actors;
    private final ActorRecords records;
    private final Recorder recorder;
    private final ReadOnlyScope readOnly;
    private final Restorer restorer;
    private final StepLogs logs;
    private final ShownTime shown;
    private final Long2ObjectLinkedOpenHashMap<Offset> offsets = new Long2ObjectLinkedOpenHashMap<>();
    /** The actors to pose, and their slots. */
    private final List<ActorEntry> changed = new ArrayList<>();

    private final BitSet changedSlots = new BitSet();
    private final BitSet slotsOfLastFrame = new BitSet();
    /** Their records of a step ago, by slot. An array serves again for as long as its slot changes in every frame. */
    private final List<int[]> previous = new ArrayList<>();

    public Interpolator(
            Catalog catalog,
            StepContext context,
            ActorIndex actors,
            ActorRecords records,
            Recorder recorder,
            ReadOnlyScope readOnly,
            Restorer restorer,
            StepLogs logs,
            ShownTime shown) {
        this.restorer = restorer;
        this.catalog = catalog;
        this.context = context;
        this.actors = actors;
        this.records = records;
        this.recorder = recorder;
        this.readOnly = readOnly;
        this.logs = logs;
        this.shown = shown;
    }

    /** Hides the jump from what was drawn of an actor before a correction to what is drawn now. Neither record may change. */
    public void ease(int[] before, int[] after) {
        ActorEntry actor = actors.find(Records.id(after));
        if (actor != null
                && !Records.same(before, after)
                && (hasSmoothFields(actor) || !Records.sameTransform(before, after))) {
            offsets.put(actor.id, new Offset(withOffset(actor, before, 1), after));
        }
    }

    /** Returns an actor's record as it is drawn at the end of this step, with its transform alone to be trusted. */
    public int[] drawn(ActorEntry actor) {
        EarlierPose[] earlier = shown.earlier.get(actor.id);
        return withOffset(actor, earlier == null ? actor.record : earlier[1].record(), 1);
    }

    public void showWords(Consumer<int[]> marker) {
        for (Offset offset : offsets.values()) {
            marker.accept(offset.drawn);
            marker.accept(offset.corrected);
        }
        for (EarlierPose[] poses : shown.earlier.values()) {
            marker.accept(poses[0].record());
            marker.accept(poses[1].record());
        }
    }

    /** Returns how much of a correction the picture still takes back after one more step. */
    public static float keptOfCorrection(float deltaTime) {
        return EASING_SECONDS / (EASING_SECONDS + deltaTime);
    }

    public void stepped() {
        shown.stepped();
        float kept = keptOfCorrection(context.deltaTime());
        offsets.values().removeIf(offset -> {
            offset.weightBefore = offset.weight;
            offset.weight *= kept;
            return offset.weightBefore < INVISIBLE;
        });
    }

    public void present(float fraction, Runnable drawing) {
        shown.fraction = fraction;
        try {
            poseAndRun(fraction, drawing);
        } finally {
            shown.fraction = 1;
            shown.earlier.keySet().forEach((long id) -> shown.setSeenBehind(id, 0));
        }
    }

    private void poseAndRun(float fraction, Runnable drawing) {
        recorder.captureEveryStep();
        recorder.settleAll();
        changed.clear();
        changedSlots.clear();
        offsets.keySet().forEach((long id) -> findChanged(id));
        shown.earlier.keySet().forEach((long id) -> findChanged(id));
        undo(logs.open().changes);
        undo(logs.last().changes);
        releaseIdleSlots();
        readOnly.runAfterSettling(() -> {
            changed.forEach(actor -> pose(actor, fraction));
            shown.earlier.forEach((id, poses) -> showIfEnded(id, poses, fraction));
            drawing.run();
            // This spares most actors a whole restore.
            changed.forEach(Interpolator::unpose);
        });
        changed.clear();
    }

    private void releaseIdleSlots() {
        slotsOfLastFrame.andNot(changedSlots);
        for (int slot = slotsOfLastFrame.nextSetBit(0); slot >= 0; slot = slotsOfLastFrame.nextSetBit(slot + 1)) {
            previous.set(slot, Records.NONE);
        }
        slotsOfLastFrame.clear();
        slotsOfLastFrame.or(changedSlots);
    }

    private void undo(ChangeLog changes) {
        for (int entry = changes.size() - 1; entry >= 0; entry--) {
            int slot = findChanged(changes.id(entry));
            if (slot >= 0) {
                previous.set(slot, changes.undo(entry, previous.get(slot)));
            }
        }
    }

    /** Lists an actor as changed, and returns its slot, or -1 if it is gone. */
    private int findChanged(long id) {
        ActorEntry actor = actors.find(id);
        if (actor == null) {
            return -1;
        }
        if (!changedSlots.get(actor.slot)) {
            changedSlots.set(actor.slot);
            changed.add(actor);
            while (previous.size() <= actor.slot) {
                previous.add(Records.NONE);
            }
            previous.set(actor.slot, Records.copy(actor.record, previous.get(actor.slot)));
        }
        return actor.slot;
    }

    private void pose(ActorEntry actor, float fraction) {
        if (context.reach(actor) == null) {
            return;
        }
        int[] before = previous.get(actor.slot);
        EarlierPose[] earlier = shown.earlier.get(actor.id);
        if (earlier != null) {
            int[] then = goBack(actor.id, earlier, fraction);
            records.restore(actor, withOffset(actor, Interpolation.posedAs(catalog, actor.record, then), fraction));
        } else if (hasSmoothFields(actor) || offsets.containsKey(actor.id)) {
            int[] between = Interpolation.toward(catalog, Recipient.SERVER, actor.record, before, 1 - fraction);
            records.restore(actor, withOffset(actor, between, fraction));
        } else if (Records.isContinuous(before, actor.record)) {
            Interpolation.transformToward(actor.record, before, 1 - fraction);
            WorldBridge.INSTANCE.showPose(actor.actor.transform(), before);
        }
    }

    /** An actor that has ended in the present is still drawn until its picture has come to that end. */
    private void showIfEnded(long id, EarlierPose[] poses, float fraction) {
        long parent = Records.parent(poses[1].record());
        if (actors.find(id) == null && (parent == 0 || actors.find(parent) != null)) {
            restorer.pose(goBack(id, poses, fraction), Recipient.SERVER);
        }
    }

    /** Has views see an actor's time between two earlier poses, and returns its record then. */
    private int[] goBack(long id, EarlierPose[] poses, float fraction) {
        shown.setSeenBehind(id, poses[0].ticksBehind() + (poses[1].ticksBehind() - poses[0].ticksBehind()) * fraction);
        return Interpolation.toward(catalog, Recipient.SERVER, poses[1].record(), poses[0].record(), 1 - fraction);
    }

    private static void unpose(ActorEntry actor) {
        if (actor.borrowed && Records.exists(actor.record)) {
            WorldBridge.INSTANCE.showPose(actor.actor.transform(), actor.record);
        }
    }

    private static boolean hasSmoothFields(ActorEntry actor) {
        boolean any = actor.stateClass().hasSmoothFields();
        for (ComponentEntry component : actor.components) {
            any |= component.stateClass().hasSmoothFields();
        }
        return any;
    }

    private int[] withOffset(ActorEntry actor, int[] record, float fraction) {
        Offset offset = offsets.get(Records.id(record));
        if (offset == null) {
            return record;
        }
        float weight = Maths.lerp(offset.weightBefore, offset.weight, fraction);
        return hasSmoothFields(actor)
                ? Interpolation.plusDifference(
                        catalog, Recipient.SERVER, record, offset.drawn, offset.corrected, weight)
                : Interpolation.plusTransformDifference(record, offset.drawn, offset.corrected, weight);
    }
}
