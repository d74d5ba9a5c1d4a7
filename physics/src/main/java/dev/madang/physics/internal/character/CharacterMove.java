package dev.madang.physics.internal.character;

import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.CharacterController;
import dev.madang.physics.internal.character.CharacterSweep.Blocker;
import dev.madang.physics.internal.index.ColliderIndex;
import dev.madang.physics.internal.index.Node;
import dev.madang.physics.internal.query.Queries;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One tick's move of a character: along walls, up steps, down to the ground and through the air. */
public final class CharacterMove {
    private static final int MOST_SLIDES = 5;
    private static final int MOST_PIECES = 16;
    /** Lets a slope or step of exactly the limit pass, whatever the rounding. */
    private static final float TOLERANCE = 1e-3f;

    public final CharacterSweep sweep;

    private final CharacterController character;
    /** What it has run into in this tick, apart from the ground. */
    private final List<Blocker> impacts = new ArrayList<>();
    /** The least Y that the normal of ground may have. */
    private float leastUp;

    public CharacterMove(CharacterController character, ColliderIndex index, Queries queries) {
        this.character = character;
        sweep = new CharacterSweep(character, index, queries);
    }

    public void begin(float cosineOfSlopeLimit) {
        leastUp = cosineOfSlopeLimit - TOLERANCE;
        impacts.clear();
    }

    /** Moves with the ground, but not through anything else. */
    public void ride(Node floor, Vec3 offset) {
        sweep.ignored = floor;
        Vec3 left = offset;
        for (int slide = 0; slide < MOST_SLIDES; slide++) {
            Blocker blocker = sweep.move(left);
            if (blocker == null) {
                break;
            }
            left = along(left.times(1 - blocker.share()), blocker.normal());
        }
        sweep.ignored = null;
    }

    /** Walks a level offset, and returns the ground at its end, or null if it went over an edge. */
    public @Nullable GroundContact walk(GroundContact from, Vec3 offset) {
        // In short pieces, so that a fast character takes stairs one at a time.
        int pieces = Math.min(MOST_PIECES, (int) Math.ceil(offset.length() / (sweep.radius / 3)));
        GroundContact footing = from;
        for (int i = 0; i < pieces; i++) {
            Vec3 piece = offset.times(1f / pieces);
            if (footing == null) {
                slide(piece);
            } else {
                footing = walkPiece(footing, piece);
            }
        }
        return footing;
    }

    private @Nullable GroundContact walkPiece(GroundContact from, Vec3 offset) {
        Vec3 start = sweep.position;
        int earlier = impacts.size();
        slide(offset);
        int met = impacts.size();
        if (met > earlier && character.stepHeight() > 0) {
            Vec3 stopped = sweep.position;
            GroundContact step = stepUp(start, from, offset);
            if (step == null && offset.length() < 3 * sweep.skin) {
                // So slow a walk would not even cross the skin.
                step = stepUp(start, from, offset.times(3 * sweep.skin / offset.length()));
            }
            if (step != null && sweep.position.minus(stopped).dot(offset) > 0.01f * offset.dot(offset)) {
                impacts.subList(earlier, met).clear();
                return step;
            }
            impacts.subList(met, impacts.size()).clear();
            sweep.position = stopped;
        }
        return settle(character.snapDistance());
    }

    /** Goes up, across and down, and returns where that lands if it is a step that may be climbed. */
    private @Nullable GroundContact stepUp(Vec3 start, GroundContact from, Vec3 offset) {
        sweep.position = start;
        sweep.move(Vec3.Y.times(character.stepHeight()));
        slide(offset);
        Blocker below = sweep.move(Vec3.Y.times(start.y() - sweep.position.y()));
        GroundContact step = below == null || below.share() > 1 - TOLERANCE ? null : footingOn(below);
        return step != null && step.point().y() <= from.point().y() + character.stepHeight() + TOLERANCE ? step : null;
    }

    /** Moves a level offset: up slopes at the same level speed, and along all that is steeper as if it were upright. */
    private void slide(Vec3 offset) {
        Vec3 left = offset, slope = Vec3.Y, lastWall = Vec3.ZERO;
        for (int slide = 0; slide < MOST_SLIDES; slide++) {
            Blocker blocker = sweep.move(new Vec3(left.x(), -slope.dot(left) / slope.y(), left.z()));
            if (blocker == null) {
                return;
            }
            left = left.times(1 - blocker.share());
            if (blocker.normal().y() >= leastUp) {
                slope = blocker.normal();
                continue;
            }
            impacts.add(blocker);
            Vec3 wall = level(blocker.normal());
            left = along(left, wall);
            boolean cornered = left.dot(lastWall) < -TOLERANCE * left.length();
            if (cornered || wall.equals(Vec3.ZERO) || left.dot(offset) <= 0) {
                return;
            }
            lastWall = wall;
        }
    }

    /** Drops to ground that is at most a distance below, or stays and returns null. */
    public @Nullable GroundContact settle(float distance) {
        Vec3 start = sweep.position;
        Blocker below = sweep.move(Vec3.Y.times(-distance - 2 * sweep.skin));
        GroundContact footing = below == null ? null : footingOn(below);
        if (below != null && footing == null) {
            footing = footingBeside(below);
        }
        if (footing == null) {
            sweep.position = start;
        }
        return footing;
    }

    /** Looks for the floor at the foot of something steep, which a move down meets first. */
    private @Nullable GroundContact footingBeside(Blocker steep) {
        Vec3 start = sweep.position;
        sweep.move(level(steep.normal()).times(3 * sweep.skin));
        Blocker below = sweep.move(Vec3.Y.times(-2 * sweep.skin));
        GroundContact footing = below == null ? null : footingOn(below);
        sweep.position = start;
        return footing;
    }

    /** The round foot meets the edge of a step at a steep angle, so there it is the top of the step that counts. */
    private @Nullable GroundContact footingOn(Blocker below) {
        Vec3 normal = below.normal();
        if (normal.y() < leastUp && below.point().y() <= sweep.feet() + character.stepHeight() + sweep.skin) {
            normal = sweep.faceBehind(below);
        }
        return normal.y() >= leastUp ? new GroundContact(below.fixture().node, below.point(), normal) : null;
    }

    /** Moves through the air, and returns the ground if it lands. */
    public @Nullable GroundContact fly(Vec3 offset) {
        slide(new Vec3(offset.x(), 0, offset.z()));
        float height = sweep.position.y();
        Vec3 left = new Vec3(0, offset.y(), 0);
        Blocker last = null;
        for (int slide = 0; slide < MOST_SLIDES; slide++) {
            Blocker blocker = sweep.move(left);
            if (blocker == null) {
                break;
            }
            GroundContact footing = offset.y() < 0 ? footingOn(blocker) : null;
            if (footing != null) {
                return footing;
            }
            impacts.add(blocker);
            Vec3 rest = left.times(1 - blocker.share());
            left = along(rest, blocker.normal());
            if (last != null && left.dot(last.normal()) < 0) {
                Vec3 crease = last.normal().cross(blocker.normal()).normalized();
                left = crease.times(rest.dot(crease));
            }
            if (offset.y() < 0 && left.y() > 0) {
                // At the bottom of a pit a fall has nowhere to go, and must not climb the far side.
                left = Vec3.ZERO;
            }
            last = blocker;
        }
        // Wedged between steep sides, it must be able to jump out.
        if (last != null && offset.y() < 0 && height - sweep.position.y() < -0.01f * offset.y()) {
            return new GroundContact(last.fixture().node, last.point(), Vec3.Y);
        }
        return null;
    }

    /** Returns what is left of a velocity after the walls and ceilings of this tick. */
    public Vec3 afterImpacts(Vec3 velocity) {
        Vec3 left = velocity;
        for (Blocker impact : impacts) {
            if (impact.normal().y() < -0.7f) {
                left = new Vec3(left.x(), Math.min(0, left.y()), left.z());
            } else {
                left = along(left, level(impact.normal()));
            }
        }
        return left;
    }

    /** Brings each dynamic body that it ran into up to the character's speed, as far as its force allows. */
    public void pushBodies(Vec3 velocity) {
        for (int i = 0; i < impacts.size(); i++) {
            Node node = impacts.get(i).fixture().node;
            if (node.dynamic && impacts.subList(0, i).stream().noneMatch(each -> each.fixture().node == node)) {
                Body body = node.body();
                Vec3 way = level(impacts.get(i).normal()).times(-1);
                float wanted = body.mass()
                        * (velocity.dot(way) - Math.max(0, body.velocity().dot(way)));
                float impulse = Math.min(wanted, character.pushForce() * character.deltaTime());
                if (impulse > 0) {
                    body.addImpulse(way.times(impulse));
                }
            }
        }
        impacts.clear();
    }

    /** Removes the part of a vector that goes into a surface. */
    private static Vec3 along(Vec3 vector, Vec3 normal) {
        return vector.minus(normal.times(Math.min(0, vector.dot(normal))));
    }

    private static Vec3 level(Vec3 normal) {
        return Math.abs(normal.y()) > 1 - TOLERANCE ? Vec3.ZERO : new Vec3(normal.x(), 0, normal.z()).normalized();
    }
}
