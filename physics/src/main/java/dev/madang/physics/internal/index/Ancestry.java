package dev.madang.physics.internal.index;

import dev.madang.internal.math.Mirrors;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.world.Transform;

/**
 * What an actor and its ancestors pass on to its children.
 *
 * @param depth how many ancestors the children have
 * @param rootPosition where the topmost one is
 * @param carrierId the nearest one that is a carrier, or 0
 * @param teleports the sum of their counts of teleports
 * @param space the one in which the children's transforms are given
 */
record Ancestry(int depth, Vec3 rootPosition, long carrierId, int teleports, Space space) {
    /** That of an actor with no parent. */
    static final Ancestry NONE = new Ancestry(0, Vec3.ZERO, 0, 0, Space.WORLD);

    /** An actor's own space, as seen from the world. Its axes may be skewed, which a rotation and a scale cannot say. */
    record Space(Vec3 origin, Vec3 xAxis, Vec3 yAxis, Vec3 zAxis, Quat rotation, Vec3 scale) {
        static final Space WORLD = new Space(Vec3.ZERO, Vec3.X, Vec3.Y, Vec3.Z, Quat.IDENTITY, Vec3.ONE);

        Vec3 positionOf(Transform child) {
            return origin.plus(toWorld(child.position()));
        }

        Quat rotationOf(Transform child) {
            return rotation.times(Mirrors.reflect(child.rotation(), scale));
        }

        Vec3 scaleOf(Transform child) {
            return scale.times(child.scale());
        }

        Space spaceOf(Transform child) {
            Quat turn = child.rotation();
            Vec3 size = child.scale();
            return new Space(
                    positionOf(child),
                    toWorld(turn.rotate(Vec3.X)).times(size.x()),
                    toWorld(turn.rotate(Vec3.Y)).times(size.y()),
                    toWorld(turn.rotate(Vec3.Z)).times(size.z()),
                    rotationOf(child),
                    scaleOf(child));
        }

        private Vec3 toWorld(Vec3 offset) {
            return xAxis.times(offset.x()).plus(yAxis.times(offset.y())).plus(zAxis.times(offset.z()));
        }
    }
}
