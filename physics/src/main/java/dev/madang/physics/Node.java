package dev.madang.physics;

import dev.madang.engine.Records;
import dev.madang.engine.Subsystem;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.geometry.Pose;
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
    List<Component> movers = List.of();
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

    final Leg leg = new Leg();

    /** How many ancestors it has. */
    int depth;
    /** The actor whose body or character controller moves this one: itself, an ancestor, or 0 for none. */
    long carrierId;

    // How it moves. What this process does not simulate stands still.
    Body.Type type = Body.Type.STATIC;
    boolean simulated;
    /** Dynamic, and simulated here. */
    boolean dynamic;
    /** Dynamic and not asleep, or kinematic and on the move. */
    boolean awake;

    Vec3 velocity = Vec3.ZERO;
    /** The radians that it will turn in a step, up to 1. */
    float turning;

    // The index's own notes.
    boolean stale;
    boolean pending;
    boolean watched;
    boolean gone;
    long[] jointTargets = {};

    // One step's notes.
    int slot = Motion.AT_REST;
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
        Vec3 centre = inertia.centre;
        centreX = pose.x + pose.rotateX(centre.x(), centre.y(), centre.z());
        centreY = pose.y + pose.rotateY(centre.x(), centre.y(), centre.z());
        centreZ = pose.z + pose.rotateZ(centre.x(), centre.y(), centre.z());
        for (Fixture fixture : fixtures) {
            fixture.place(actor.world().deltaTime());
        }
        inertia.makeImmovable();
    }

    /** Returns the velocity of a point that moves with this, in metres a second: zero unless it is simulated here. */
    Vec3 velocityAt(float x, float y, float z) {
        return awake ? velocity.plus(body().spin.cross(new Vec3(x - centreX, y - centreY, z - centreZ))) : Vec3.ZERO;
    }

    /** Returns the id of the actor that it stands on as a character, or 0. */
    long groundId() {
        return !movers.isEmpty() && movers.get(0) instanceof CharacterController mover && mover.isEnabled()
                ? mover.ground.id()
                : 0;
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

    private void readMotion() {
        type = body == null ? Body.Type.STATIC : body.type;
        simulated = host.simulates(actor);
        dynamic = simulated && type == Body.Type.DYNAMIC;
        awake = dynamic ? body().restStamp == 0 : simulated && type == Body.Type.KINEMATIC && body().isMoving();
        velocity = awake ? body().velocity : Vec3.ZERO;
        turning = awake ? Math.min(1, body().spin.length() * actor.deltaTime()) : 0;
    }

    private void readAncestors() {
        carrierId = type == Body.Type.STATIC && movers.isEmpty() ? 0 : id;
        depth = 0;
        for (Actor above = host.parentOf(actor);
                above != null && depth < Records.MAX_ANCESTORS;
                above = host.parentOf(above)) {
            depth++;
            for (Component part : host.componentsOf(above)) {
                if (carrierId == 0
                        && part instanceof Body carrier
                        && carrier.isEnabled()
                        && carrier.type != Body.Type.STATIC) {
                    carrierId = above.id();
                } else if (carrierId == 0 && part instanceof CharacterController) {
                    carrierId = above.id();
                }
            }
        }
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
