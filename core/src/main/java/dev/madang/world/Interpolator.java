package dev.madang.world;

import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.Interpolation;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.math.Maths;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Poses a world for drawing. While views run, each actor's smooth fields hold values between the last two steps, so a
 * view reads an actor as rules do. The records are not changed, and restore the actors afterwards.
 */
final class Interpolator {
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

    private final World world;
    private final Long2ObjectLinkedOpenHashMap<Offset> offsets = new Long2ObjectLinkedOpenHashMap<>();
    /** The actors to pose, and their slots. */
    private final List<Actor> changed = new ArrayList<>();

    private final BitSet changedSlots = new BitSet();
    /** Their records of a step ago, by slot. The arrays serve again in later frames. */
    private final List<int[]> previous = new ArrayList<>();

    Interpolator(World world) {
        this.world = world;
    }

    /** Hides the jump from the records that actors had before a correction to those that they have now. */
    void easeFrom(List<int[]> before) {
        for (int[] record : before) {
            Actor actor = world.actors.find(Records.id(record));
            if (actor != null && !Records.same(record, actor.record)) {
                offsets.put(actor.id, new Offset(withOffset(record, 1), Records.copy(actor.record)));
            }
        }
    }

    void stepped() {
        world.shown.stepped();
        float kept = EASING_SECONDS / (EASING_SECONDS + world.deltaTime());
        offsets.values().removeIf(offset -> {
            offset.weightBefore = offset.weight;
            offset.weight *= kept;
            return offset.weightBefore < INVISIBLE;
        });
    }

    void present(float fraction, Runnable drawing) {
        world.recorder.captureEveryStep();
        world.recorder.settleAll();
        changed.clear();
        changedSlots.clear();
        offsets.keySet().forEach((long id) -> findChanged(id));
        undo(world.recorder.openChanges());
        undo(world.recorder.lastChanges());
        world.recorder.readOnlyAfterSettling(() -> {
            changed.forEach(actor -> pose(actor, fraction));
            drawing.run();
            // This spares most actors a whole restore.
            changed.forEach(Interpolator::unpose);
        });
        changed.clear();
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
        Actor actor = world.actors.find(id);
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

    private void pose(Actor actor, float fraction) {
        if (world.reach(actor) == null) {
            return;
        }
        int[] before = previous.get(actor.slot);
        if (hasSmoothFields(actor) || offsets.containsKey(actor.id)) {
            int[] between = Interpolation.toward(world.catalog, Recipient.SERVER, actor.record, before, 1 - fraction);
            world.recorder.show(actor, withOffset(between, fraction));
        } else if (Records.isContinuous(before, actor.record)) {
            Interpolation.transformToward(actor.record, before, 1 - fraction);
            actor.transform.show(before);
        }
    }

    private static void unpose(Actor actor) {
        if (actor.borrowed && Records.exists(actor.record)) {
            actor.transform.show(actor.record);
        }
    }

    private static boolean hasSmoothFields(Actor actor) {
        boolean any = actor.stateClass().hasSmoothFields();
        for (Component component : actor.components) {
            any |= component.stateClass().hasSmoothFields();
        }
        return any;
    }

    private int[] withOffset(int[] record, float fraction) {
        Offset offset = offsets.get(Records.id(record));
        if (offset == null) {
            return record;
        }
        float weight = Maths.lerp(offset.weightBefore, offset.weight, fraction);
        return Interpolation.plusDifference(
                world.catalog, Recipient.SERVER, record, offset.drawn, offset.corrected, weight);
    }
}
