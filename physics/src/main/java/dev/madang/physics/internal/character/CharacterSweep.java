package dev.madang.physics.internal.character;

import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.CharacterController;
import dev.madang.physics.Shape;
import dev.madang.physics.internal.geometry.Manifold;
import dev.madang.physics.internal.geometry.Pose;
import dev.madang.physics.internal.geometry.Solid;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.index.Node;
import dev.madang.physics.internal.query.FixtureHit;
import dev.madang.physics.internal.query.Queries;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A character's shape on its way through one tick. It keeps a thin gap, the skin, to all that it meets, so that a move
 * along a floor or wall passes over the seams in it. Nothing here lasts from one tick to the next.
 */
public final class CharacterSweep {
    /** What stopped a move, and the share of the move that was made. */
    record Blocker(Fixture fixture, Vec3 point, Vec3 normal, float share) {}

    private static final float SKIN = 0.01f;
    private static final float NEGLIGIBLE = 1e-4f;
    private static final int MOST_PUSHES = 8;
    private static final int ESCAPE_STEPS = 32;
    private static final Solid POINT = Solid.of(Shape.sphere(0.001f), Vec3.ONE);
    /** Never down, since below a floor there is always room. */
    private static final List<Vec3> ESCAPES = List.of(Vec3.Y, Vec3.X, Vec3.X.times(-1), Vec3.Z, Vec3.Z.times(-1));

    /** The middle of the shape, in the world. */
    public Vec3 position = Vec3.ZERO;

    float radius;
    float skin;
    /** Ground to pass through, since it has just moved and the character has yet to follow. */
    @Nullable
    Node ignored;

    private final CharacterController character;
    private final ColliderIndex index;
    private final Queries queries;
    private final Pose pose = new Pose();
    private final FixtureHit hit = new FixtureHit();
    private final Predicate<Fixture> blocks = this::blocksFromAllSides;
    private final Predicate<Fixture> mayStop = this::mayStop;

    /** The one-way colliders that the current move has been found to pass. */
    private final List<Fixture> passed = new ArrayList<>();

    private final Queries.ContactSink noteDeepest = this::noteDeepest;
    private @Nullable Fixture own;
    private @Nullable Solid full;
    /** Thinner than the collider by half the skin, so that it passes through a gap of just the collider's size. */
    private Solid slim = Solid.of(Shape.sphere(1), Vec3.ONE);

    private float deepest;
    private Vec3 wayOut = Vec3.ZERO;

    CharacterSweep(CharacterController character, ColliderIndex index, Queries queries) {
        this.character = character;
        this.index = index;
        this.queries = queries;
    }

    /** Takes the shape and its place from an actor's collider, and tells whether that is there. */
    public boolean begin(Node node) {
        Fixture fixture = roundFixtureOf(node);
        own = fixture;
        position = new Vec3(fixture.pose.x, fixture.pose.y, fixture.pose.z);
        if (full != fixture.solid) {
            full = fixture.solid;
            radius = full.innerRadius();
            skin = Math.min(SKIN, radius / 10);
            slim = Solid.of(Shape.capsule(radius - skin / 2, 2 * (full.outerRadius() - skin / 2)), Vec3.ONE);
        }
        return fixture.enabled;
    }

    private Fixture roundFixtureOf(Node node) {
        if (node.type == Body.Type.DYNAMIC) {
            throw new IllegalStateException(
                    character + " cannot move a dynamic Body; remove or disable one of the two");
        }
        Fixture found = null;
        for (Fixture fixture : node.fixtures) {
            Shape shape = fixture.collider.shape();
            boolean round = shape instanceof Shape.Capsule || shape instanceof Shape.Sphere;
            if (round && !fixture.trigger && (found == null || (fixture.enabled && !found.enabled))) {
                found = fixture;
            }
        }
        if (found == null) {
            throw new IllegalStateException(character
                    + " has no shape to move; add a Collider with a capsule or a sphere that is not a trigger");
        }
        return found;
    }

    private boolean blocksFromAllSides(Fixture other) {
        return !other.oneWay && blocks(other);
    }

    private boolean blocks(Fixture other) {
        Fixture self = Objects.requireNonNull(own);
        long itsGround = other.node.groundId();
        // A character that stands on this one, or rides the same ground, is about to follow.
        boolean follows = itsGround == self.node.id || (ignored != null && itsGround == ignored.id);
        boolean carries = ignored != null
                && (other.node == ignored || (ignored.carrierId != 0 && other.node.carrierId == ignored.carrierId));
        // The step has pushed bodies out of the way of a character that is carried.
        boolean yielded = ignored != null && other.node.dynamic;
        return !follows && !carries && !yielded && index.block(self, other);
    }

    private boolean mayStop(Fixture other) {
        return blocks(other) && !(other.oneWay && passed.contains(other));
    }

    /** Finds the first thing in the way. A one-way collider counts only if it is met from above. */
    private boolean castPastPlatforms(Vec3 way, float length) {
        passed.clear();
        while (queries.cast(slim, at(position), way.x(), way.y(), way.z(), length, mayStop, hit)) {
            if (!hit.found().oneWay || (hit.distance > 0 && hit.normal().y() >= Fixture.LEAST_UP_OF_PLATFORM)) {
                return true;
            }
            passed.add(hit.found());
        }
        return false;
    }

    /** Sinks into the one-way collider that it stands on, which then no longer holds it. Any other ground stops that. */
    public void sinkIntoPlatform() {
        float depth = 4 * skin;
        if (!queries.cast(slim, at(position), 0, -1, 0, depth + skin, blocks, hit)) {
            position = position.plus(Vec3.Y.times(-depth));
        }
    }

    /** Returns the height of the lowest point. */
    float feet() {
        return position.y() - slim.outerRadius() - skin;
    }

    /** Drops the Z of a vector, for a character that keeps to its plane. */
    public Vec3 flatten(Vec3 vector) {
        return character.isPlanar() ? new Vec3(vector.x(), vector.y(), 0) : vector;
    }

    /** Moves by an offset, or up to the skin of the first thing in the way, which it then returns. */
    @Nullable
    Blocker move(Vec3 offset) {
        float length = offset.length();
        if (length < NEGLIGIBLE / 10) {
            return null;
        }
        Vec3 way = offset.times(1 / length);
        // A surface that is met at a slant is within the skin long before it is touched.
        if (castPastPlatforms(way, length + 5 * skin)) {
            float free = hit.distance - skin / Math.max(-hit.normal().dot(way), NEGLIGIBLE);
            if (free < length) {
                free = free < NEGLIGIBLE ? 0 : free;
                position = position.plus(way.times(free));
                return new Blocker(
                        hit.found(), hit.point(), flatten(hit.normal()).normalized(), free / length);
            }
        }
        position = position.plus(offset);
        return null;
    }

    /** Returns the normal of the face just beyond the point that was hit, as seen from above, or zero if there is none. */
    Vec3 faceBehind(Blocker blocker) {
        Vec3 inwards = new Vec3(-blocker.normal.x(), 0, -blocker.normal.z()).normalized();
        Vec3 above = blocker.point.plus(inwards.times(skin / 2)).plus(Vec3.Y.times(2 * skin));
        boolean found = queries.cast(null, at(above), 0, -1, 0, 3 * skin, each -> each == blocker.fixture, hit);
        return found ? flatten(hit.normal()).normalized() : Vec3.ZERO;
    }

    /** Moves out of whatever the collider overlaps. If there is no room nearby, it returns false. */
    public boolean getClear() {
        Vec3 start = position;
        int pushes = 0;
        for (; pushes < MOST_PUSHES && depthAt(position) >= NEGLIGIBLE; pushes++) {
            position = position.plus(wayOut.times(deepest));
        }
        if (pushes == 0) {
            return true;
        }
        List<Fixture> around = new ArrayList<>();
        queries.contacts(POINT, at(start), 0, blocks, (fixture, manifold) -> around.add(fixture));
        if (character.isCrushed() && !around.isEmpty()) {
            // Every way out of what has closed over it would be through something.
            position = start;
            return false;
        }
        if (hasEscaped(start, around)) {
            return true;
        } // Inside a wall of tiles, each pushes it into the next.
        for (int step = 1; step <= ESCAPE_STEPS; step++) {
            for (Vec3 way : ESCAPES) {
                position = start.plus(flatten(way).times(step * radius / 2));
                if (hasEscaped(start, around)) {
                    return true;
                }
            }
        }
        centreInGap(start);
        return false;
    }

    /** Keeps its middle between what squeezes it, so that neither side can pass it by. */
    private void centreInGap(Vec3 start) {
        depthAt(start);
        Vec3 way = wayOut;
        float ahead = roomFrom(start, way);
        float behind = roomFrom(start, way.times(-1));
        position = Float.isFinite(ahead + behind) ? start.plus(way.times((ahead - behind) / 2)) : start;
    }

    /** Returns how far a point can go, in metres, or infinity if that is more than the shape's height. */
    private float roomFrom(Vec3 place, Vec3 way) {
        boolean blocked = !way.equals(Vec3.ZERO)
                && queries.cast(
                        null, at(place), way.x(), way.y(), way.z(), 2 * (slim.outerRadius() + skin), blocks, hit);
        return blocked ? hit.distance : Float.POSITIVE_INFINITY;
    }

    /** A character that was put inside the level may leave it by any way. One that is squeezed passes no wall. */
    private boolean hasEscaped(Vec3 start, List<Fixture> around) {
        if (depthAt(position) >= skin / 2) {
            return false;
        }
        Vec3 way = position.minus(start).normalized();
        return way.equals(Vec3.ZERO)
                || around.stream().anyMatch(each -> each.node.carrierId == 0 && !each.node.isBeingWritten())
                || !queries.cast(
                        null,
                        at(start),
                        way.x(),
                        way.y(),
                        way.z(),
                        position.distanceTo(start),
                        each -> blocks.test(each) && !around.contains(each),
                        hit);
    }

    private float depthAt(Vec3 place) {
        deepest = 0;
        queries.contacts(Objects.requireNonNull(full), at(place), 0, blocks, noteDeepest);
        return deepest;
    }

    private void noteDeepest(Fixture fixture, Manifold manifold) {
        for (int i = 0; i < manifold.count; i++) {
            if (-manifold.separation[i] > deepest) {
                deepest = -manifold.separation[i];
                wayOut = flatten(new Vec3(-manifold.normalX, -manifold.normalY, -manifold.normalZ))
                        .normalized();
            }
        }
    }

    /** The shape is always upright, however the actor leans. */
    private Pose at(Vec3 place) {
        pose.x = place.x();
        pose.y = place.y();
        pose.z = place.z();
        return pose;
    }
}
