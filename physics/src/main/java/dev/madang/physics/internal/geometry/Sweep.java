package dev.madang.physics.internal.geometry;

/** A box that moves in a line, prepared for testing against many boxes. A ray is one with no size. */
final class Sweep {
    /** Stands in for an endless distance, so that it is still less than a miss. */
    static final float FURTHEST = 0x1p60f;

    /** Stands in for one over zero, since zero times infinity is not a number. */
    private static final float STILL = 0x1p100f;

    private float leadX, leadY, leadZ, tailX, tailY, tailZ;
    private float perX, perY, perZ;

    /** Which of a box's six numbers is the face that is met first, on each axis. */
    private int nearX, nearY, nearZ;

    /** Distances are counted in lengths of the direction. With none, all that the box overlaps is at distance 0. */
    void set(float minX, float minY, float minZ, float maxX, float maxY, float maxZ, float dx, float dy, float dz) {
        perX = inverse(dx);
        perY = inverse(dy);
        perZ = inverse(dz);
        nearX = perX > 0 ? 0 : 3;
        nearY = perY > 0 ? 1 : 4;
        nearZ = perZ > 0 ? 2 : 5;
        leadX = perX > 0 ? maxX : minX;
        leadY = perY > 0 ? maxY : minY;
        leadZ = perZ > 0 ? maxZ : minZ;
        tailX = perX > 0 ? minX : maxX;
        tailY = perY > 0 ? minY : maxY;
        tailZ = perZ > 0 ? minZ : maxZ;
    }

    private static float inverse(float speed) {
        return Math.abs(speed) < 1 / STILL ? STILL : 1 / speed;
    }

    /** Returns the distance at which this meets a box, given as its least and then its greatest corner, or infinity. */
    float entry(float[] boxes, int at) {
        float enter = Math.max(
                Math.max((boxes[at + nearX] - leadX) * perX, (boxes[at + nearY] - leadY) * perY),
                Math.max((boxes[at + nearZ] - leadZ) * perZ, 0));
        float leave = Math.min(
                Math.min((boxes[at + 3 - nearX] - tailX) * perX, (boxes[at + 5 - nearY] - tailY) * perY),
                (boxes[at + 7 - nearZ] - tailZ) * perZ);
        return enter <= leave ? enter : Float.POSITIVE_INFINITY;
    }
}
