package dev.madang.physics;

import dev.madang.math.Vec3;
import dev.madang.physics.CharacterSweep.Blocker;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One tick's move of a character: along walls, up steps, down to the ground and through the air. */
final class CharacterMove {
    private static final int MOST_SLIDES = 5;
    private static final int MOST_PIECES = 16;
    /** Lets a slope or step of exactly the limit pass, whatever the rounding. */
    private static final float LENIENCE = 1e-3f;

    final CharacterSweep feeler;

    private final CharacterController character;
    /** What it has run into in this tick, apart from the ground. */
    private final List<Blocker> impacts = new ArrayList<>();
    /** The least Y that the normal of ground may have. */
    private float leastUp;

    CharacterMove(CharacterController character, PhysicsSystem space) {
        this.character = character;
        feeler = new CharacterSweep(character, space);
    }

    void begin(float cosineOfSlopeLimit) {
        leastUp = cosineOfSlopeLimit - LENIENCE;
        impacts.clear();
    }

    /** Moves with the ground, but not through anything else. */
    void ride(Node floor, Vec3 offset) {
        feeler.ignored = floor;
        Vec3 left = offset;
        for (int slide = 0; slide < MOST_SLIDES; slide++) {
            Blocker blocker = feeler.move(left);
            if (blocker == null) {
                break;
            }
            left = along(left.times(1 - blocker.share()), blocker.normal());
        }
        feeler.ignored = null;
    }

    /** Walks a level offset, and returns the ground at its end, or null if it went over an edge. */
    @Nullable
    GroundContact walk(GroundContact from, Vec3 offset) {
        // In short pieces, so that a fast character takes stairs one at a time.
        int pieces = Math.min(MOST_PIECES, (int) Math.ceil(offset.length() / (feeler.radius / 3)));
        GroundContact footing = from;
        for (int i = 0; i < pieces; i++) {
            Vec3 piece = offset.times(1f / pieces);
            if (footing == null) {
                slide(piece);
            } else {
                footing = pace(footing, piece);
            }
        }
        return footing;
    }

    private @Nullable GroundContact pace(GroundContact from, Vec3 offset) {
        Vec3 start = feeler.position;
        int earlier = impacts.size();
        slide(offset);
        int met = impacts.size();
        if (met > earlier && character.stepHeight > 0) {
            Vec3 stopped = feeler.position;
            GroundContact step = stepUp(start, from, offset);
            if (step == null && offset.length() < 3 * feeler.skin) {
                // So slow a walk would not even cross the skin.
                step = stepUp(start, from, offset.times(3 * feeler.skin / offset.length()));
            }
            if (step != null && feeler.position.minus(stopped).dot(offset) > 0.01f * offset.dot(offset)) {
                impacts.subList(earlier, met).clear();
                return step;
            }
            impacts.subList(met, impacts.size()).clear();
            feeler.position = stopped;
        }
        return settle(character.snapDistance);
    }

    /** Goes up, across and down, and returns where that lands if it is a step that may be climbed. */
    private @Nullable GroundContact stepUp(Vec3 start, GroundContact from, Vec3 offset) {
        feeler.position = start;
        feeler.move(Vec3.Y.times(character.stepHeight));
        slide(offset);
        Blocker below = feeler.move(Vec3.Y.times(start.y() - feeler.position.y()));
        GroundContact step = below == null || below.share() > 1 - LENIENCE ? null : footingOn(below);
        return step != null && step.point().y() <= from.point().y() + character.stepHeight + LENIENCE ? step : null;
    }

    /** Moves a level offset: up slopes at the same level speed, and along all that is steeper as if it were upright. */
    private void slide(Vec3 offset) {
        Vec3 left = offset, slope = Vec3.Y, lastWall = Vec3.ZERO;
        for (int slide = 0; slide < MOST_SLIDES; slide++) {
            Blocker blocker = feeler.move(new Vec3(left.x(), -slope.dot(left) / slope.y(), left.z()));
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
            boolean cornered = left.dot(lastWall) < -LENIENCE * left.length();
            if (cornered || wall.equals(Vec3.ZERO) || left.dot(offset) <= 0) {
                return;
            }
            lastWall = wall;
        }
    }

    /** Drops to ground that is at most a distance below, or stays and returns null. */
    @Nullable
    GroundContact settle(float distance) {
        Vec3 start = feeler.position;
        Blocker below = feeler.move(Vec3.Y.times(-distance - 2 * feeler.skin));
        GroundContact footing = below == null ? null : footingOn(below);
        if (below != null && footing == null) {
            footing = footingBeside(below);
        }
        if (footing == null) {
            feeler.position = start;
        }
        return footing;
    }

    /** Looks for the floor at the foot of something steep, which a move down meets first. */
    private @Nullable GroundContact footingBeside(Blocker steep) {
        Vec3 start = feeler.position;
        feeler.move(level(steep.normal()).times(3 * feeler.skin));
        Blocker below = feeler.move(Vec3.Y.times(-2 * feeler.skin));
        GroundContact footing = below == null ? null : footingOn(below);
        feeler.position = start;
        return footing;
    }

    /** The round foot meets the edge of a step at a steep angle, so there it is the top of the step that counts. */
    private @Nullable GroundContact footingOn(Blocker below) {
        Vec3 normal = below.normal();
        if (normal.y() < leastUp && below.point().y() <= feeler.feet() + character.stepHeight + feeler.skin) {
            normal = feeler.faceBehind(below);
        }
        return normal.y() >= leastUp ? new GroundContact(below.fixture().node, below.point(), normal) : null;
    }

    /** Moves through the air, and returns the ground if it lands. */
    @Nullable
    GroundContact fly(Vec3 offset) {
        slide(new Vec3(offset.x(), 0, offset.z()));
        float height = feeler.position.y();
        Vec3 left = new Vec3(0, offset.y(), 0);
        Blocker last = null;
        for (int slide = 0; slide < MOST_SLIDES; slide++) {
            Blocker blocker = feeler.move(left);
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
        if (last != null && offset.y() < 0 && height - feeler.position.y() < -0.01f * offset.y()) {
            return new GroundContact(last.fixture().node, last.point(), Vec3.Y);
        }
        return null;
    }

    /** Returns what is left of a velocity after the walls and ceilings of this tick. */
    Vec3 afterImpacts(Vec3 velocity) {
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
    void pushBodies(Vec3 velocity) {
        for (int i = 0; i < impacts.size(); i++) {
            Node node = impacts.get(i).fixture().node;
            if (node.dynamic && impacts.subList(0, i).stream().noneMatch(each -> each.fixture().node == node)) {
                Body body = node.body();
                Vec3 way = level(impacts.get(i).normal()).times(-1);
                float wanted = body.mass * (velocity.dot(way) - Math.max(0, body.velocity.dot(way)));
                float impulse = Math.min(wanted, character.pushForce * character.deltaTime());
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
        return Math.abs(normal.y()) > 1 - LENIENCE ? Vec3.ZERO : new Vec3(normal.x(), 0, normal.z()).normalized();
    }
}
