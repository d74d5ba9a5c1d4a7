package dev.madang.physics;

import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.record.Records;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.state.Predicted;
import dev.madang.state.ServerOnly;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An actor as the index last read it. All of it follows from state, and {@link #read} makes it anew. */
final class Node {

    final Subsystem.Host host;
    final Actor actor;
    final long id;
    final boolean serverOnly;

    // Its parts.
    Fixture[] fixtures = {};
    List<Joint> joints = List.of();
    List<CharacterController> movers = List.of();
    /** Null if there is none, or it is disabled. */
    @Nullable
    Body body;

    boolean listens;
    /** Whether a client that predicts the actor runs one of its listeners. */
    boolean predictsEvents;

    // Where it is.
    final Pose pose = new Pose();
    Quat rotation = Quat.IDENTITY;
    final Inertia inertia = new Inertia();
    float centreX, centreY, centreZ;
    /** Changes whenever it teleports or is flipped, by itself or with an ancestor. */
    int jumps;

    final Displacement leg = new Displacement();

    /** Where its topmost ancestor is, if it has one. */
    private Vec3 rootPosition = Vec3.ZERO;

    /** How many ancestors it has. */
    int depth;
    /** The actor whose body or character controller moves this one: itself, an ancestor, or 0 for none. */
    long carrierId;

    /** The nearest ancestor that is a carrier, or 0. */
    long ancestorCarrierId;

    // How it moves. What this process does not simulate stands still.
    Body.Type type = Body.Type.STATIC;
    boolean simulated;
    /** Dynamic, and simulated here. */
    boolean dynamic;
    /** Dynamic and not asleep, kinematic and on the move, or driven. */
    boolean awake;

    /** Whether {@link Carriers} has given it a motion, which lasts until it is read again. */
    boolean driven;

    Vec3 velocity = Vec3.ZERO;

    /** In radians a second. */
    Vec3 spin = Vec3.ZERO;

    /** What a driven character's walk adds to the velocity, for the bodies that lie on top of it. */
    Vec3 topVelocity = Vec3.ZERO;
    /** The radians that it will turn in a step, up to 1. */
    float turning;

    // The index's own notes.
    boolean stale;
    boolean pending;
    boolean watched;
    boolean gone;
    long[] jointTargets = {};

    // One step's notes.
    int slot = SolverBodies.AT_REST;

    /** The slot that includes {@link #topVelocity}, while it is driven. */
    int topSlot;
    /** The number of the last step that moved it. */
    long lastStep = -1;

    /** How many times finer than usual its substeps are. */
    int refinement = 1;

    int firstContact;
    int endContact;
    /** Its place among the step's bodies. */
    int number;

    private Component[] parts = {};
    private @Nullable Body anyBody;
    private boolean measured;

    Node(Subsystem.Host host, Actor actor) {
        this.host = host;
        this.actor = actor;
        id = actor.id();
        serverOnly = actor.getClass().isAnnotationPresent(ServerOnly.class);
        readListeners();
    }

    static int compare(Node a, Node b) {
        return Long.compare(a.id, b.id);
    }

    Body body() {
        return Objects.requireNonNull(body);
    }

    boolean isAsleep() {
        return dynamic && !awake;
    }

    boolean hasSamePartsAsRead() {
        return parts == host.componentsOf(actor);
    }

    void read() {
        if (!hasSamePartsAsRead()) {
            readParts();
        }
        body = anyBody != null && anyBody.isEnabled() && actor.isAlive() ? anyBody : null;
        readMotion();
        readAncestors();
        Transform transform = actor.transform();
        Vec3 scale = depth == 0 ? transform.scale() : transform.worldScale();
        rotation = depth == 0 ? transform.rotation() : transform.worldRotation();
        jumps = host.teleportsOf(actor) << 3
                | (scale.x() < 0 ? 4 : 0)
                | (scale.y() < 0 ? 2 : 0)
                | (scale.z() < 0 ? 1 : 0);
        pose.set(depth == 0 ? transform.position() : transform.worldPosition(), rotation);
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

    Vec3 position() {
        return new Vec3(pose.x, pose.y, pose.z);
    }

    /** Returns where its topmost ancestor is, or else itself. */
    Vec3 rootPosition() {
        return depth == 0 ? position() : rootPosition;
    }

    Vec3 centre() {
        return new Vec3(centreX, centreY, centreZ);
    }

    void setPose(Placement placement) {
        rotation = placement.rotation();
        pose.set(placement.position(), rotation);
    }

    /** Has it move from its pose in the coming step, as a kinematic body would. */
    void drive(Twist twist, Vec3 onTop, float deltaTime) {
        awake = driven = true;
        velocity = twist.velocity();
        spin = twist.spin();
        topVelocity = onTop;
        turning = Math.min(1, spin.length() * deltaTime);
        place(deltaTime);
    }

    /** Returns the controller that moves it in this process, or null. */
    @Nullable
    CharacterController character() {
        return simulated && !movers.isEmpty() && movers.get(0).isEnabled() ? movers.get(0) : null;
    }

    /** Returns the id of the actor that it stands on as a character, or 0. */
    long groundId() {
        return !movers.isEmpty() && movers.get(0).isEnabled()
                ? movers.get(0).ground.id()
                : 0;
    }

    /** Tells whether another node is one of its ancestors. */
    boolean isBelow(Node other) {
        Actor above = actor;
        for (int level = depth; level > other.depth && above != null; level--) {
            above = host.parentOf(above);
        }
        return above == other.actor;
    }

    /** Tells whether code was moving it by writes when the last tick's were judged. */
    boolean isBeingWritten() {
        return fixtures.length > 0 && fixtures[0].collider.writtenSpeed > 0;
    }

    @Nullable
    Fixture fixture(int key) {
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
        type = body == null ? Body.Type.STATIC : body.type;
        simulated = host.simulates(actor);
        dynamic = simulated && type == Body.Type.DYNAMIC;
        awake = dynamic ? body().restStamp == 0 : simulated && type == Body.Type.KINEMATIC && body().isMoving();
        velocity = awake ? body().velocity : Vec3.ZERO;
        spin = awake ? body().spin : Vec3.ZERO;
        turning = awake ? Math.min(1, spin.length() * actor.deltaTime()) : 0;
    }

    private void readAncestors() {
        ancestorCarrierId = 0;
        depth = 0;
        for (Actor above = host.parentOf(actor);
                above != null && depth < Records.MAX_ANCESTORS;
                above = host.parentOf(above)) {
            depth++;
            rootPosition = above.transform().position();
            if (ancestorCarrierId == 0 && isCarrier(above)) {
                ancestorCarrierId = above.id();
            }
        }
        carrierId = type == Body.Type.STATIC && movers.isEmpty() ? ancestorCarrierId : id;
    }

    private boolean isCarrier(Actor ancestor) {
        for (Component part : host.componentsOf(ancestor)) {
            if (part instanceof CharacterController
                    || (part instanceof Body carrier && carrier.isEnabled() && carrier.type != Body.Type.STATIC)) {
                return true;
            }
        }
        return false;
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
        predictsEvents = listens && actor.getClass().isAnnotationPresent(Predicted.class);
        for (Component part : parts) {
            if (part instanceof ContactListener) {
                listens = true;
                predictsEvents |= part.getClass().isAnnotationPresent(Predicted.class)
                        && !part.getClass().isAnnotationPresent(ServerOnly.class);
            }
        }
    }
}
