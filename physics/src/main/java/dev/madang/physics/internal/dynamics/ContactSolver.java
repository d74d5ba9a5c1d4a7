package dev.madang.physics.internal.dynamics;

import dev.madang.math.Vec3;
import dev.madang.physics.internal.geometry.RotationVectors;
import dev.madang.physics.internal.index.Node;
import java.util.ArrayList;
import java.util.List;

/** Keeps colliders apart. Each point of a contact has a row along the normal; friction acts once, at the patch's middle. */
final class ContactSolver {
    /** Nearer than this is touching, in metres. */
    static final float TOUCHING = 0.005f;

    /** A slower impact does not bounce, or nothing bouncy would come to rest. In metres a second. */
    private static final float SLOWEST_BOUNCE = 0.5f;

    private static final int BOUNCE_ITERATIONS = 16;
    /** An impact has no earlier impulses to start from, and one sweep would set a box that lands flat spinning. */
    private static final int IMPACT_SWEEPS = 4;

    private static final float DAMPING_RATIO = 3;

    /** A body lies on top of another if the normal points down by this much, which is within 45 degrees. */
    private static final float ON_TOP = 0.7f;

    private final SolverBodies motion;

    private final float deltaTime;

    private final List<Contact> bouncing = new ArrayList<>();
    private Softness softness;

    ContactSolver(SolverBodies motion, float substep, float deltaTime) {
        this.motion = motion;
        this.deltaTime = deltaTime;

        softness = Softness.of(substep, DAMPING_RATIO);
    }

    void setSubstep(float substep) {
        softness = Softness.of(substep, DAMPING_RATIO);
    }

    /** Makes a contact's rows. */
    void prepare(Contact c) {
        Node a = c.a.node;
        Node b = c.b.node;
        c.slotA = a.slot;
        c.slotB = b.driven && c.normalY < -ON_TOP ? b.topSlot : b.slot;
        c.friction = (float) Math.sqrt(c.a.collider.friction() * c.b.collider.friction());
        c.restitution = Math.max(c.a.collider.restitution(), c.b.collider.restitution());
        c.sweeps = 1;
        for (int i = 0; i < c.count; i++) {
            ContactPoint point = c.points[i];
            setRow(c, point, c.normalX, c.normalY, c.normalZ, point.x, point.y, point.z);
            point.gapNow = point.gap;
            point.total = 0;
            point.impactSpeed = impactSpeed(c, point);
            c.sweeps = c.count > 1 && point.impactSpeed > SLOWEST_BOUNCE ? IMPACT_SWEEPS : c.sweeps;
        }
        c.linearMobility = c.points[0].linearMobility();
        prepareFriction(c);
    }

    void warmStart(Contact c) {
        SolverBody a = motion.at(c.slotA);
        SolverBody b = motion.at(c.slotB);
        BodyPair pair = new BodyPair(a, b);
        float load = 0;
        for (int i = 0; i < c.count; i++) {
            pair.pushAngular(c.points[i], c.points[i].impulse);
            load += c.points[i].impulse;
        }
        pair.pushLinear(c.points[0], load);
        pair.push(c.slideU, c.slideU.impulse);
        pair.push(c.slideV, c.slideV.impulse);
        pair.pushAngular(c.twist, c.twist.impulse);
        pair.store(a, b);
    }

    /**
     * Runs one iteration. With {@code recover} it also pushes overlap out; a second, without, follows the move and takes
     * that speed away again, so that it does not become a bounce.
     *
     * @param backwards alternates by substep: the first point takes most of a load, and always favouring one rocks a stack
     */
    void solve(Contact c, boolean recover, boolean backwards) {
        SolverBody a = motion.at(c.slotA);
        SolverBody b = motion.at(c.slotB);
        if (!recover) {
            measureGaps(c, a, b);
            if (c.load == 0) {
                // It is too early to brake for what has not been met: the next step may find that nothing is in the
                // way.
                return;
            }
        }
        BodyPair pair = new BodyPair(a, b);
        // The points share a normal, so the linear part of their pushes is one number until the end.
        float parting = pair.linearRate(c.points[0]);
        float pushed = 0;
        for (int sweep = 0; sweep < c.sweeps; sweep++) {
            for (int turn = 0; turn < c.count; turn++) {
                ContactPoint point = c.points[backwards ? c.count - 1 - turn : turn];
                float rate = parting + pair.angularRate(point);
                float change =
                        point.changeImpulse(softness.limit(point.gapNow, rate, point.mass, point.impulse, recover));
                pair.pushAngular(point, change);
                parting += c.linearMobility * change;
                pushed += change;
            }
        }
        pair.pushLinear(c.points[0], pushed);
        float load = 0;
        float leverage = 0;
        for (int i = 0; i < c.count; i++) {
            ContactPoint point = c.points[i];
            load += point.impulse;
            leverage += point.impulse * point.radius;
            point.total += recover ? 0 : point.impulse;
        }
        c.load = load;
        if (c.friction > 0) {
            resistSliding(c.slideU, c.slideV, pair, c.friction * load);
            resistTwisting(c.twist, pair, c.friction * leverage);
        }
        pair.store(a, b);
    }

    /** Follows the bodies' motion in this step, to first order. */
    private static void measureGaps(Contact c, SolverBody a, SolverBody b) {
        float parted = c.points[0].linear(b.shiftX - a.shiftX, b.shiftY - a.shiftY, b.shiftZ - a.shiftZ);
        for (int i = 0; i < c.count; i++) {
            ContactPoint point = c.points[i];
            float turned = point.angularA(a.turnX, a.turnY, a.turnZ) + point.angularB(b.turnX, b.turnY, b.turnZ);
            point.gapNow = point.gap + (parted + turned);
        }
    }

    /** Notes which points of a range of contacts touched, and gives back the speed of impacts, which the substeps have only stopped. */
    void finish(Contact[] contacts, int first, int end) {
        for (int i = first; i < end; i++) {
            noteTouches(contacts[i]);
            if (contacts[i].struck != 0 && contacts[i].restitution > 0) {
                bouncing.add(contacts[i]);
            }
        }
        // They bounce together. One after another, each tile under a box would throw it anew.
        for (int iteration = 0; iteration < BOUNCE_ITERATIONS; iteration++) {
            for (int i = 0; i < bouncing.size(); i++) {
                bounce(bouncing.get(i));
            }
        }
        bouncing.clear();
        for (int i = first; i < end; i++) {
            forgetImpact(contacts[i]);
        }
    }

    private void noteTouches(Contact c) {
        c.touching = 0;
        c.struck = 0;
        for (int i = 0; i < c.count; i++) {
            if (c.points[i].total > 0 || c.points[i].gapNow < TOUCHING) {
                c.touching |= 1 << i;
                c.struck |= c.points[i].impactSpeed > SLOWEST_BOUNCE && c.totalImpulse() > 0 ? 1 << i : 0;
            }
        }
    }

    private void bounce(Contact c) {
        SolverBody a = motion.at(c.slotA);
        SolverBody b = motion.at(c.slotB);
        for (int i = 0; i < c.count; i++) {
            if ((c.struck >> i & 1) != 0) {
                ContactPoint point = c.points[i];
                float lacking = c.restitution * point.impactSpeed - point.rate(a, b);
                float impulse = Math.max(point.mass * lacking, -point.total);
                point.push(a, b, impulse);
                point.total += impulse;
            }
        }
    }

    /** An impact is over once it has happened, so it would be a bad first guess for the next step. */
    private void forgetImpact(Contact c) {
        if (c.struck != 0 && (c.restitution > 0 || 2 * c.load > c.totalImpulse())) {
            c.forgetImpulses();
        }
    }

    /** Counts what the fall across the gap adds, or each bounce would lose up to a tick of gravity. */
    private float impactSpeed(Contact c, ContactPoint point) {
        float speed = -point.rate(motion.at(c.slotA), motion.at(c.slotB));
        if (!(speed > 0)) {
            return 0;
        }
        float closing = motion.accelerationAlong(c.slotA, c.normalX, c.normalY, c.normalZ)
                - motion.accelerationAlong(c.slotB, c.normalX, c.normalY, c.normalZ);
        float squared = speed * speed + 2 * closing * Math.max(0, point.gap);
        return squared > 0 ? (float) Math.sqrt(squared) : 0;
    }

    private void prepareFriction(Contact c) {
        // Offsets from the first point keep their precision far from the origin.
        ContactPoint origin = c.points[0];
        float nearest = origin.gap;
        for (int i = 1; i < c.count; i++) {
            nearest = Math.min(nearest, c.points[i].gap);
        }
        float x = 0;
        float y = 0;
        float z = 0;
        float weights = 0;
        for (int i = 0; i < c.count; i++) {
            ContactPoint point = c.points[i];
            // A point that is still in the air has no say in where friction acts.
            float weight = Math.max(0, 1 - (point.gap - nearest) / (4 * TOUCHING));
            x += weight * (point.x - origin.x);
            y += weight * (point.y - origin.y);
            z += weight * (point.z - origin.z);
            weights += weight;
        }
        x = origin.x + x / weights;
        y = origin.y + y / weights;
        z = origin.z + z / weights;
        for (int i = 0; i < c.count; i++) {
            ContactPoint point = c.points[i];
            float dx = point.x - x;
            float dy = point.y - y;
            float dz = point.z - z;
            point.radius = (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
        }
        Vec3 first = RotationVectors.across(c.normalX, c.normalY, c.normalZ);
        Vec3 second = c.normal().cross(first);
        setRow(c, c.slideU, first.x(), first.y(), first.z(), x, y, z);
        setRow(c, c.slideV, second.x(), second.y(), second.z(), x, y, z);
        c.twist.setAngular(c.normalX, c.normalY, c.normalZ);
        c.twist.weigh(c.a.node.inertia, c.b.node.inertia);
    }

    /** Takes each lever from where its body will be when the point applies. */
    private void setRow(Contact c, ConstraintRow row, float nx, float ny, float nz, float x, float y, float z) {
        Node a = c.a.node;
        Node b = c.b.node;
        float wait = c.time * deltaTime;
        row.setLinear(
                nx,
                ny,
                nz,
                x - a.centreX - a.velocity.x() * wait,
                y - a.centreY - a.velocity.y() * wait,
                z - a.centreZ - a.velocity.z() * wait,
                x - b.centreX - b.velocity.x() * wait,
                y - b.centreY - b.velocity.y() * wait,
                z - b.centreZ - b.velocity.z() * wait);
        row.weigh(a.inertia, b.inertia);
    }

    private static void resistSliding(ConstraintRow first, ConstraintRow second, BodyPair pair, float most) {
        float rateU = pair.rate(first);
        float rateV = pair.rate(second);
        float u = first.impulse - first.mass * rateU;
        float v = second.impulse - second.mass * rateV;
        if (u * u + v * v > most * most) {
            // With one mass for both, a slide is opposed along its own direction, whichever way the tangents lie.
            if (first.mass > 0 && second.mass > 0) {
                float mass = Math.min(first.mass, second.mass);
                u = first.impulse - mass * rateU;
                v = second.impulse - mass * rateV;
            }
            float length = (float) Math.sqrt(u * u + v * v);
            float scale = length > most ? most / length : 1;
            u *= scale;
            v *= scale;
        }
        pair.push(first, first.changeImpulse(u));
        pair.push(second, second.changeImpulse(v));
    }

    private static void resistTwisting(ConstraintRow row, BodyPair pair, float most) {
        float impulse = row.impulse - row.mass * pair.angularRate(row);
        pair.pushAngular(row, row.changeImpulse(impulse > most ? most : impulse < -most ? -most : impulse));
    }
}
