package dev.madang.world;

import dev.madang.engine.Blend;
import dev.madang.engine.Records;
import dev.madang.engine.Viewer;
import dev.madang.math.Maths;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.List;

/**
 * Poses a world for drawing. While views run, each actor's smooth fields hold values between the last two steps, so a
 * view reads an actor as rules do. The records are not changed, and restore the actors afterwards.
 */
final class Picture {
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
    private final Long2ObjectLinkedOpenHashMap<int[]> previous = new Long2ObjectLinkedOpenHashMap<>();

    Picture(World world) {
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
        previous.clear();
        offsets.keySet().forEach((long id) -> previous.put(id, Records.copy(world.actors.recordOf(id))));
        History.undo(world.recorder.openChanges(), 0, previous, world);
        History.undo(world.recorder.lastChanges(), 0, previous, world);
        world.recorder.readOnly(
                () -> {
                    previous.forEach((id, before) -> pose(id, before, fraction));
                    drawing.run();
                },
                null);
    }

    private void pose(long id, int[] before, float fraction) {
        Actor actor = world.reach(world.actors.find(id));
        if (actor != null) {
            int[] between = Blend.toward(world.catalog, Viewer.SERVER, actor.record, before, 1 - fraction);
            world.recorder.show(actor, withOffset(between, fraction));
        }
    }

    private int[] withOffset(int[] record, float fraction) {
        Offset offset = offsets.get(Records.id(record));
        if (offset == null) {
            return record;
        }
        float weight = Maths.lerp(offset.weightBefore, offset.weight, fraction);
        return Blend.plusDifference(world.catalog, Viewer.SERVER, record, offset.drawn, offset.corrected, weight);
    }
}
