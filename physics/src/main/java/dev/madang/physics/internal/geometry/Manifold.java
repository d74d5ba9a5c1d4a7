package dev.madang.physics.internal.geometry;

/** Where two solids touch, or nearly do, along one normal. All is in world space. */
public final class Manifold {
    public static final int MAX_POINTS = 4;

    /** Points from the first solid to the second. */
    public float normalX, normalY, normalZ;

    /** How many points there are: 1 or more. */
    public int count;

    /** Each point is midway between the two surfaces. */
    public final float[] x = new float[MAX_POINTS], y = new float[MAX_POINTS], z = new float[MAX_POINTS];

    /** The gap along the normal, negative where the solids overlap. */
    public final float[] separation = new float[MAX_POINTS];

    /** Names the corners, edges and triangle that made a point, so it is the same while they stay in touch. */
    public final int[] feature = new int[MAX_POINTS];
}
