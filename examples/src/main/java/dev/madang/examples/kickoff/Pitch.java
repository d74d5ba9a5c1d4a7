package dev.madang.examples.kickoff;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.world.Actor;
import java.util.List;

/** All that is solid and still. It lies along Z, with a goal at each end and corners that are cut to keep the ball moving. */
final class Pitch extends Actor {
    /** A wall along the ground from one point to the next, with the pitch on the side that its rotation faces. */
    record Wall(Vec3 from, Vec3 to) {
        Vec3 middle() {
            return from.lerp(to, 0.5f);
        }

        float length() {
            return from.distanceTo(to);
        }

        Quat rotation() {
            return Quat.lookRotation(to.minus(from).cross(Vec3.Y), Vec3.Y);
        }
    }

    static final float HALF_WIDTH = 24;
    static final float HALF_LENGTH = 36;
    static final float HEIGHT = 14;
    static final float GOAL_HALF_WIDTH = 7;
    static final float GOAL_HEIGHT = 5.5f;
    static final float GOAL_DEPTH = 6;
    private static final float CORNER = 8;
    private static final float THICKNESS = 2;

    /** The walls of one half. Those of the other are these, turned about the centre spot. */
    static final List<Wall> WALLS = List.of(
            wall(HALF_WIDTH, CORNER - HALF_LENGTH, HALF_WIDTH, HALF_LENGTH - CORNER),
            wall(HALF_WIDTH, HALF_LENGTH - CORNER, HALF_WIDTH - CORNER, HALF_LENGTH),
            wall(HALF_WIDTH - CORNER, HALF_LENGTH, GOAL_HALF_WIDTH, HALF_LENGTH),
            wall(-GOAL_HALF_WIDTH, HALF_LENGTH, CORNER - HALF_WIDTH, HALF_LENGTH),
            wall(CORNER - HALF_WIDTH, HALF_LENGTH, -HALF_WIDTH, HALF_LENGTH - CORNER));

    static final List<Wall> NETS = List.of(
            wall(GOAL_HALF_WIDTH, HALF_LENGTH, GOAL_HALF_WIDTH, HALF_LENGTH + GOAL_DEPTH),
            wall(GOAL_HALF_WIDTH, HALF_LENGTH + GOAL_DEPTH, -GOAL_HALF_WIDTH, HALF_LENGTH + GOAL_DEPTH),
            wall(-GOAL_HALF_WIDTH, HALF_LENGTH + GOAL_DEPTH, -GOAL_HALF_WIDTH, HALF_LENGTH));

    Pitch() {
        Vec3 slab = new Vec3(3 * HALF_WIDTH, THICKNESS, 3 * HALF_LENGTH);
        add(new Collider(Shape.box(slab))).setOffset(new Vec3(0, -THICKNESS / 2, 0));
        add(new Collider(Shape.box(slab))).setOffset(new Vec3(0, HEIGHT + THICKNESS / 2, 0));
        for (Team team : Team.values()) {
            WALLS.forEach(wall -> build(wall, team));
            NETS.forEach(wall -> build(wall, team));
            add(new Collider(Shape.box(new Vec3(2 * GOAL_HALF_WIDTH, HEIGHT, GOAL_DEPTH))))
                    .setOffset(
                            team.facing().rotate(new Vec3(0, GOAL_HEIGHT + HEIGHT / 2, HALF_LENGTH + GOAL_DEPTH / 2)));
        }
    }

    private void build(Wall wall, Team team) {
        Vec3 centre = wall.middle().plus(wall.rotation().rotate(new Vec3(0, HEIGHT / 2, -THICKNESS / 2)));
        add(new Collider(Shape.box(new Vec3(wall.length(), HEIGHT, THICKNESS))))
                .setOffset(team.facing().rotate(centre))
                .setRotation(team.facing().times(wall.rotation()))
                .setFriction(0.1f);
    }

    private static Wall wall(float fromX, float fromZ, float toX, float toZ) {
        return new Wall(new Vec3(fromX, 0, fromZ), new Vec3(toX, 0, toZ));
    }
}
