package dev.madang.physics.internal.index;

import dev.madang.math.Vec3;
import java.util.List;

/** A world's gravity and layers, as physics reads them. */
public interface PhysicsSettings {
    Vec3 gravity();

    /** Returns the mask of the layers that one layer passes through. */
    int ignoredBy(int layer);

    List<String> layerNames();
}
