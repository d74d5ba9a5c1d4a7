package dev.madang.assets.tiled;

import dev.madang.assets.internal.level.SolidShape;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.Collider;
import dev.madang.physics.ConvexHull;
import dev.madang.physics.Shape;
import dev.madang.world.Actor;
import java.util.List;

/**
 * One static piece of what is solid in a map, which {@link TiledMap#spawnInto} spawns. Test for this class to tell that
 * something has hit the level. Clients get it as they do any actor.
 */
public final class Terrain extends Actor {
    /** A hull must be known to every peer by name, so each slope is this one right triangle, turned and stretched. */
    static final ConvexHull WEDGE = ConvexHull.of(
            "madang.tiled.wedge",
            List.of(
                    new Vec3(0, 0, -0.5f),
                    new Vec3(1, 0, -0.5f),
                    new Vec3(0, 1, -0.5f),
                    new Vec3(0, 0, 0.5f),
                    new Vec3(1, 0, 0.5f),
                    new Vec3(0, 1, 0.5f)));

    private final Collider collider = add(new Collider());

    Terrain() {}

    /** Returns its collider, as to change its layer or its friction after the map is spawned. */
    public Collider collider() {
        return collider;
    }

    void setShape(SolidShape solid) {
        Vec2 size = solid.size();
        setOwner(null);
        transform().setPosition(solid.position());
        transform().setAngle(solid.angle());
        collider.setOneWay(solid.oneWay());
        collider.setShape(
                switch (solid.form()) {
                    case BOX -> Shape.rectangle(size);
                    case CIRCLE -> Shape.circle(size.x() / 2);
                    case WEDGE -> Shape.hull(WEDGE);
                });
        if (solid.form() == SolidShape.Form.WEDGE) {
            transform().setScale(size.withZ(size.x() + size.y()));
        }
    }
}
