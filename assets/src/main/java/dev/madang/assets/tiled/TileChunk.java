package dev.madang.assets.tiled;

import static java.util.Objects.requireNonNull;

import dev.madang.assets.internal.level.SolidMerger;
import dev.madang.assets.internal.level.SolidShape;
import dev.madang.math.Quat;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.physics.Collider;
import dev.madang.state.Interest;
import dev.madang.state.Networked;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.StateGrid;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.ArrayList;
import java.util.List;

/**
 * A square of 16 by 16 cells of a {@link TileMap}, with their colliders. It is what a ray or a body meets, and what a client gets as
 * it comes near. The map spawns it; a game only tests for this class.
 */
@Predicted
@Networked(interest = Interest.NEARBY)
public final class TileChunk extends Actor {
    static final int SIDE = 16;

    @Replicated
    Ref<TileMap> map = Ref.empty();

    /** Its bottom left cell. */
    @Replicated
    Cell first = new Cell(0, 0);

    @Replicated
    final StateGrid<Integer> tiles = new StateGrid<>(SIDE, SIDE, 0);

    @Replicated
    final StateGrid<Integer> terrains = new StateGrid<>(SIDE, SIDE, 0);

    TileChunk() {
        add(new ChunkIndex.Link());
    }

    /** Returns the map that it is a part of. */
    public TileMap map() {
        return requireNonNull(map.get(world()), "a chunk ends with its map");
    }

    /** Makes its colliders fit its tiles. Those that fit already stay as they are, so an edit sends and wakes little. */
    void rebuildColliders(TileMap owner) {
        List<Collider> spare = new ArrayList<>(components(Collider.class));
        List<SolidShape> missing = new ArrayList<>();
        for (SolidShape solid : shapes(owner)) {
            int fitting = 0;
            while (fitting < spare.size() && !fits(spare.get(fitting), solid, owner)) {
                fitting++;
            }
            if (fitting < spare.size()) {
                spare.remove(fitting);
            } else {
                missing.add(solid);
            }
        }
        for (SolidShape solid : missing) {
            Collider collider = spare.isEmpty() ? add(new Collider()) : spare.remove(0);
            collider.setShape(owner.tileSet().shapeOf(solid))
                    .setOffset(solid.position())
                    .setRotation(rotationOf(solid))
                    .setOneWay(solid.oneWay())
                    .setLayer(owner.collisionLayer);
        }
        spare.forEach(Collider::remove);
    }

    private List<SolidShape> shapes(TileMap owner) {
        CellLayout layout = owner.layout();
        Vec2 origin = transform().xy().plus(layout.cellSize().times(0.5f));
        SolidMerger merger = new SolidMerger(owner.tileSet().file());
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                List<SolidShape> shapes = owner.shapesOf(tiles.get(x, y));
                if (!shapes.isEmpty()) {
                    Vec2 corner = layout.center(first.x() + x, first.y() + y).minus(origin);
                    merger.add(shapes, corner.x(), corner.y());
                }
            }
        }
        return merger.merged();
    }

    private static boolean fits(Collider collider, SolidShape solid, TileMap owner) {
        return collider.offset().equals(solid.position().withZ(0))
                && collider.shape().equals(owner.tileSet().shapeOf(solid))
                && collider.rotation().equals(rotationOf(solid))
                && collider.isOneWay() == solid.oneWay()
                && collider.layer() == owner.collisionLayer;
    }

    private static Quat rotationOf(SolidShape solid) {
        return solid.angle() == 0
                ? Quat.IDENTITY
                : Quat.axisAngle(Vec3.Z, solid.angle()).normalized();
    }
}
