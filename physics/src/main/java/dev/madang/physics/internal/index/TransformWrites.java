package dev.madang.physics.internal.index;

import dev.madang.physics.Collider;
import dev.madang.physics.internal.bridge.ColliderBridge;

/**
 * Tells the writes to transforms that are motion from those that are jumps. A write is motion if the actor was written to
 * in the tick before as well, and went at least half as fast then. So a floor that is put somewhere else throws nothing.
 */
public final class TransformWrites {
    /** In metres a second. Anything faster has jumped, and carries nothing. */
    public static final float FASTEST_CARRIER = 100;

    private TransformWrites() {}

    /** Measures what the actors' code has moved in this tick. The index must be up to date, and is again afterwards. */
    public static void classify(ColliderIndex index, int tickRate) {
        for (int i = 0; i < index.moved.size(); i++) {
            Node node = index.moved.get(i);
            if (node.gone || node.fixtures.length == 0) {
                continue;
            }
            boolean passed = node.displacement.measure(node) && !node.dynamic && node.movers.isEmpty();
            float speed = passed ? node.displacement.longestPath(node) * (float) tickRate : 0;
            Collider first = node.fixtures[0].collider;
            node.displacement.steady = speed > 0 && speed <= 2 * (float) ColliderBridge.INSTANCE.writtenSpeed(first);
            node.displacement.carries = node.displacement.steady && speed <= FASTEST_CARRIER && !node.awake;
            int rounded = (int) Math.ceil(speed);
            if (node.simulated && rounded != ColliderBridge.INSTANCE.writtenSpeed(first)) {

                ColliderBridge.INSTANCE.setWrittenSpeed(first, rounded);
            }
        }
        index.refresh();
    }
}
