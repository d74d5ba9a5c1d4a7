package dev.madang.physics.internal.index;

import dev.madang.internal.engine.Subsystem;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.CharacterController;
import dev.madang.physics.Collider;
import dev.madang.physics.ContactListener;
import dev.madang.physics.Joint;
import dev.madang.physics.internal.bridge.BodyBridge;
import dev.madang.physics.internal.bridge.ColliderBridge;
import dev.madang.physics.internal.dynamics.SolverBodies;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.state.ServerOnly;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Pawn;
import dev.madang.world.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An actor as the index last read it. All of it follows from state, and {@link #read} makes it anew. That
 * stores a reference only if it has changed, since each such store costs a fence in the default collector.
 */
public final class Node {
    /**
     * Down to this depth, a node is just where its transform says, which that finds by a walk to the root. A deeper one is
     * placed from its parent, which differs only in rounding.
     */
    private static final int DEEPEST_WALK = 4;

    public final Subsystem.Host host;
    public final Actor actor;
    public final long id;
    public final boolean serverOnly;
    public final boolean isPawn;

    // Its parts.
    public Fixture[] fixtures = {};
    public List<Joint> joints = List.of();
    public List<CharacterController> movers = List.of();
    /** Null if there is none, or it is disabled. */
    @Nullable
    Body body;

    public boolean listens;
    /** Whether a client that predicts the actor runs one of its listeners. */
    public boolean predictsEvents;

    // Where it is.
    public final Pose pose = new Pose();

    public final Inertia inertia = new Inertia();
    public float centreX, centreY, centreZ;
    /** Changes whenever it teleports or is flipped, by itself or with an ancestor. */
    public int jumps;

    public final Displacement displacement = new Displacement();

    /** Where its topmost ancestor is, if it has one. */
    private Vec3 rootPosition = Vec3.ZERO;

    /** How many ancestors it has. */
    public int depth;
    /** The actor whose body or character controller moves this one: itself, an ancestor, or 0 for none. */
    public long carrierId;

    /** The nearest ancestor that is a carrier, or 0. */
    public long ancestorCarrierId;

    // How it moves. What this process does not simulate stands still.
    public Body.Type type = Body.Type.STATIC;
    public boolean simulated;
    /** Dynamic, and simulated here. */
    public boolean dynamic;
    /** Dynamic and not asleep, kinematic and on the move, or driven. */
    public boolean awake;

    /** Whether {@code Carriers} has given it a motion, which lasts until it is read again. */
    public boolean driven;

    public Vec3 velocity = Vec3.ZERO;

    /** In radians a second. */
    public Vec3 spin = Vec3.ZERO;

    /** What a driven character's walk adds to the velocity, for the bodies that lie on top of it. */
    public Vec3 topVelocity = Vec3.ZERO;
    /** The radians that it will turn in a step, up to 1. */
    public float turning;

    // The index's own notes.
    boolean stale;
    public boolean pending;
    public boolean watched;
    public boolean gone;
    long[] jointTargets = {};

    // One step's notes.
    public int slot = SolverBodies.AT_REST;

    /** The slot that includes {@link #topVelocity}, while it is driven. */
    public int topSlot;
    /** The number of the last step that moved it. */
    public long lastStep = -1;

    /** How many times finer than usual its substeps are. */
    public int refinement = 1;

    /** The number of the last batch that moved it as a dynamic body. */
    public long batch;

    public int firstContact;
    public int endContact;
    /** Its place among the step's bodies. */
    public int number;

    private Component[] parts = {};
    private @Nullable Body anyBody;
    private boolean measured;

    public Node(Subsystem.Host host, Actor actor) {
        this.host = host;
        this.actor = actor;
        id = actor.id();
        serverOnly = actor.getClass().isAnnotationPresent(ServerOnly.class);
        isPawn = actor instanceof Pawn;
        readListeners();
    }

    static int compare(Node a, Node b) {
        return Long.compare(a.id, b.id);
    }

    public Body body() {
        return Objects.requireNonNull(body);
    }

    public boolean isAsleep() {
        return dynamic && !awake;
    }

    boolean hasSamePartsAsRead() {
        return parts == host.componentsOf(actor);
    }

    void read(Ancestry ancestry) {
        if (!hasSamePartsAsRead()) {
            readParts();
        }
        Body enabled = anyBody != null && anyBody.isEnabled() && actor.isAlive() ? anyBody : null;
        if (body != enabled) {
            body = enabled;
        }
        readMotion();
        depth = ancestry.depth();
        if (depth > 0) {
            rootPosition = ancestry.rootPosition();
        }
        ancestorCarrierId = ancestry.carrierId();
        carrierId = type == Body.Type.STATIC && movers.isEmpty() ? ancestorCarrierId : id;
        Vec3 scale = readTransform(ancestry.space());
        jumps = (ancestry.teleports() + host.teleportsOf(actor)) << 3
                | (scale.x() < 0 ? 4 : 0)
                | (scale.y() < 0 ? 2 : 0)
                | (scale.z() < 0 ? 1 : 0);
        for (Fixture fixture : fixtures) {
            measured &= !fixture.read(scale);
        }
        if (!measured) {
            inertia.measure(fixtures);
            measured = true;
        }
        place(actor.world().deltaTime());
        inertia.makeImmovable();
    }

    public Vec3 position() {
        return new Vec3(pose.x, pose.y, pose.z);
    }

    public Quat rotation() {
        return new Quat(pose.qx, pose.qy, pose.qz, pose.qw);
    }

    /** Returns where its topmost ancestor is, or else itself. */
    Vec3 rootPosition() {
        return depth == 0 ? position() : rootPosition;
    }

    public Vec3 centre() {
        return new Vec3(centreX, centreY, centreZ);
    }

    public void setPose(Placement placement) {
        pose.set(placement.position(), placement.rotation());
    }

    /** Has it move from its pose in the coming step, as a kinematic body would. */
    public void drive(Twist twist, Vec3 onTop, float deltaTime) {
        awake = driven = true;
        velocity = twist.velocity();
        spin = twist.spin();
        topVelocity = onTop;
        turning = Math.min(1, spin.length() * deltaTime);
        place(deltaTime);
    }

    /** Returns the controller that moves it in this process, or null. */
    public @Nullable CharacterController character() {
        return simulated && !movers.isEmpty() && movers.get(0).isEnabled() ? movers.get(0) : null;
    }

    /** Returns the id of the actor that it stands on as a character, or 0. */
    public long groundId() {
        return !movers.isEmpty() && movers.get(0).isEnabled() ? ColliderBridge.INSTANCE.groundId(movers.get(0)) : 0;
    }

    /** Tells whether another node is one of its ancestors. */
    public boolean isBelow(Node other) {
        Actor above = actor;
        for (int level = depth; level > other.depth && above != null; level--) {
            above = host.parentOf(above);
        }
        return above == other.actor;
    }

    /** Tells whether code was moving it by writes when the last tick's were judged. */
    public boolean isBeingWritten() {
        return fixtures.length > 0 && ColliderBridge.INSTANCE.writtenSpeed(fixtures[0].collider) > 0;
    }

    public @Nullable Fixture fixture(int key) {
        for (Fixture fixture : fixtures) {
            if (fixture.key == key) {
                return fixture;
            }
        }
        return null;
    }

    private void place(float deltaTime) {
        Vec3 centre = inertia.centre;
        centreX = pose.x + pose.rotateX(centre.x(), centre.y(), centre.z());
        centreY = pose.y + pose.rotateY(centre.x(), centre.y(), centre.z());
        centreZ = pose.z + pose.rotateZ(centre.x(), centre.y(), centre.z());
        for (Fixture fixture : fixtures) {
            fixture.place(deltaTime);
        }
    }

    private void readMotion() {
        driven = false;
        Body.Type newType = body == null ? Body.Type.STATIC : body.type();
        if (type != newType) {
            type = newType;
        }
        simulated = host.simulates(actor);
        dynamic = simulated && type == Body.Type.DYNAMIC;
        awake = dynamic
                ? BodyBridge.INSTANCE.restStamp(body()) == 0
                : simulated && type == Body.Type.KINEMATIC && BodyBridge.INSTANCE.isMoving(body());
        velocity = awake ? body().velocity() : Vec3.ZERO;
        spin = awake ? BodyBridge.INSTANCE.spin(body()) : Vec3.ZERO;
        turning = awake ? Math.min(1, spin.length() * actor.deltaTime()) : 0;
    }

    /** Takes the actor's pose in the world, and returns its scale there. */
    private Vec3 readTransform(Ancestry.Space parent) {
        Transform transform = actor.transform();
        if (depth == 0) {
            pose.set(transform.position(), transform.rotation());
            return transform.scale();
        }
        if (depth <= DEEPEST_WALK) {
            pose.set(transform.worldPosition(), transform.worldRotation());
            return transform.worldScale();
        }
        pose.set(parent.positionOf(transform), parent.rotationOf(transform));
        return parent.scaleOf(transform);
    }

    private void readParts() {
        parts = host.componentsOf(actor);
        List<Fixture> found = new ArrayList<>();
        anyBody = null;
        for (Component part : parts) {
            if (part instanceof Collider collider) {
                found.add(new Fixture(this, collider, host.keyOf(collider)));
            } else if (part instanceof Body first && anyBody == null) {
                anyBody = first;
            }
        }
        fixtures = found.toArray(Fixture[]::new);
        joints = Arrays.stream(parts)
                .filter(Joint.class::isInstance)
                .map(Joint.class::cast)
                .toList();
        movers = Arrays.stream(parts)
                .filter(CharacterController.class::isInstance)
                .map(CharacterController.class::cast)
                .toList();
        measured = false;
        readListeners();
    }

    private void readListeners() {
        listens = actor instanceof ContactListener;
        predictsEvents = listens && host.isPredictable(actor);
        for (Component part : parts) {
            if (part instanceof ContactListener) {
                listens = true;
                predictsEvents |= host.isPredictable(part);
            }
        }
    }
}
