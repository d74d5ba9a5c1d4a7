package dev.madang.physics.internal.index;

import dev.madang.internal.math.Mirrors;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Collider;
import dev.madang.physics.Shape;
import dev.madang.physics.internal.events.Touch;
import dev.madang.physics.internal.geometry.Bounds;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.physics.internal.geometry.Solid;
import java.util.ArrayList;
import java.util.List;

/** A collider as the index last read it: scaled, and placed in the world. Nothing here is state. */
public final class Fixture {
    static final int NO_LEAF = -1;
    /** The least Y of the normal with which a one-way collider blocks. It allows slopes of 50 degrees. */
    public static final float LEAST_UP_OF_PLATFORM = 0.64f;

    /** Two colliders are neighbours when their boxes overlap, each grown by this many metres. */
    static final float PADDING = 0.02f;

    private static final Solid UNREAD = Solid.of(Shape.sphere(1), Vec3.ONE);

    public final Node node;
    public final Collider collider;
    public final int key;
    public final Pose pose = new Pose();
    public final Bounds padded = new Bounds();
    /** The padded box, stretched over the coming step's motion. */
    public final Bounds swept = new Bounds();

    public Solid solid = UNREAD;
    /** Where it is within its actor, after scaling. */
    final Pose local = new Pose();

    public boolean enabled;
    public boolean trigger;
    public boolean oneWay;
    public boolean mesh;
    public int layer;
    public float innerRadius;
    /** How far a turn of its body by a radian can move its surface, in metres. */
    public float swing;

    /** What it touches in this step, if its actor listens. */
    public final List<Touch> found = new ArrayList<>(0);

    int leaf = NO_LEAF;
    int listenerLeaf = NO_LEAF;
    /** Its range among this step's candidate pairs. */
    public int firstCandidate;

    public int endCandidate;

    private Shape shape = Shape.sphere(1);
    private Vec3 scale = Vec3.ZERO;
    private Vec3 offset = Vec3.ZERO;
    private Quat rotation = Quat.IDENTITY;
    /** The rotation within its actor, after mirroring. */
    Quat localRotation = Quat.IDENTITY;

    private boolean usable;

    Fixture(Node node, Collider collider, int key) {
        this.node = node;
        this.collider = collider;
        this.key = key;
    }

    /** Orders by what is the same on every peer and after a restore. */
    public static int compare(Fixture a, Fixture b) {
        return a.node.id != b.node.id ? Long.compare(a.node.id, b.node.id) : Integer.compare(a.key, b.key);
    }

    public boolean isSolid() {
        return enabled && !trigger;
    }

    /** Reads the collider, and tells whether its share of the body's mass may have changed. */
    boolean read(Vec3 worldScale) {
        boolean wasSolid = isSolid();
        boolean resized = !usable || !same(shape, collider.shape()) || !same(scale, worldScale);
        boolean shifted = !same(offset, collider.offset()) || !same(rotation, collider.rotation());
        if (shape != collider.shape()) {
            // Even an equal one, so that it is not compared in full again.
            shape = collider.shape();
        }
        if (resized) {
            scale = worldScale;
            usable = Solid.problem(shape) == null;
            solid = usable ? Solid.of(shape, scale) : UNREAD;
            mesh = solid.isMesh();
            innerRadius = solid.innerRadius();
        }
        if (resized || shifted) {
            offset = collider.offset();
            rotation = collider.rotation();
            localRotation = Mirrors.reflect(rotation, scale);
            local.set(offset.times(scale), localRotation);
        }
        enabled = usable && collider.isEnabled() && node.actor.isAlive();
        trigger = collider.isTrigger();
        oneWay = collider.isOneWay();
        layer = collider.layer();
        return resized || shifted || wasSolid != isSolid();
    }

    /** Returns the centroid in the actor's own frame. */
    public Vec3 localCentroid() {
        return localRotation.rotate(solid.centroid()).plus(new Vec3(local.x, local.y, local.z));
    }

    void measureSwing(Vec3 centerOfMass) {
        swing = localCentroid().distanceTo(centerOfMass) + (shape instanceof Shape.Sphere ? 0 : solid.outerRadius());
    }

    void place(float deltaTime) {
        Pose frame = node.pose;
        Quat turn = node.rotation().times(localRotation);
        pose.set(
                frame.x + frame.rotateX(local.x, local.y, local.z),
                frame.y + frame.rotateY(local.x, local.y, local.z),
                frame.z + frame.rotateZ(local.x, local.y, local.z),
                turn.x(),
                turn.y(),
                turn.z(),
                turn.w());
        solid.bounds(pose, padded);
        padded.grow(PADDING);
        float dx = node.velocity.x() * deltaTime;
        float dy = node.velocity.y() * deltaTime;
        float dz = node.velocity.z() * deltaTime;
        swept.set(padded).grow(node.turning * swing);
        swept.minX += dx < 0 ? dx : 0;
        swept.minY += dy < 0 ? dy : 0;
        swept.minZ += dz < 0 ? dz : 0;
        swept.maxX += dx > 0 ? dx : 0;
        swept.maxY += dy > 0 ? dy : 0;
        swept.maxZ += dz > 0 ? dz : 0;
    }

    private static boolean same(Object a, Object b) {
        return a == b || a.equals(b);
    }
}
