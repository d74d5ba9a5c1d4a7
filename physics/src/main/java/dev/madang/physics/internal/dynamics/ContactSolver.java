package dev.madang.physics.internal.dynamics;

import static dev.madang.physics.internal.dynamics.ConstraintRows.GAP;
import static dev.madang.physics.internal.dynamics.ConstraintRows.IMPULSE;
import static dev.madang.physics.internal.dynamics.ConstraintRows.MASS;
import static dev.madang.physics.internal.dynamics.ConstraintRows.STRIDE;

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

    final ConstraintRows rows;
    private final SolverBodies motion;

    private final float deltaTime;

    private final List<Contact> bouncing = new ArrayList<>();
    private Softness softness;

    ContactSolver(SolverBodies motion, float substep, float deltaTime) {
        this.motion = motion;
        this.deltaTime = deltaTime;
        rows = new ConstraintRows(motion);
        softness = Softness.of(substep, DAMPING_RATIO);
    }

    void setSubstep(float substep) {
        softness = Softness.of(substep, DAMPING_RATIO);
    }

    void scaleImpulses(Contact c, float factor) {
        for (int i = 0; i < c.count + Contact.FRICTION_ROWS; i++) {
            rows.data[c.row(i) + IMPULSE] *= factor;
        }
    }

    /** Makes a contact's rows. */
    void prepare(Contact c) {
        Node a = c.a.node;
        Node b = c.b.node;
        c.slotA = a.slot;
        c.slotB = b.driven && c.normalY < -ON_TOP ? b.topSlot : b.slot;
        c.friction = (float) Math.sqrt(c.a.collider.friction() * c.b.collider.friction());
        c.restitution = Math.max(c.a.collider.restitution(), c.b.collider.restitution());
        c.firstRow = rows.end();
        c.sweeps = 1;
        for (int i = 0; i < c.count; i++) {
            int row = addRow(
                    c, c.normalX, c.normalY, c.normalZ, c.points[3 * i], c.points[3 * i + 1], c.points[3 * i + 2]);
            rows.data[row + GAP] = c.gaps[i];
            c.totals[i] = 0;
            c.impactSpeeds[i] = impactSpeed(c, row);
            c.sweeps = c.count > 1 && c.impactSpeeds[i] > SLOWEST_BOUNCE ? IMPACT_SWEEPS : c.sweeps;
        }
        prepareFriction(c);
    }

    void warmStart(Contact c) {
        for (int row = c.firstRow, end = c.row(c.count + Contact.FRICTION_ROWS); row < end; row += STRIDE) {
            rows.push(row, c.slotA, c.slotB, rows.data[row + IMPULSE]);
        }
    }

    /**
     * Runs one iteration. With {@code recover} it also pushes overlap out; a second, without, follows the move and takes
     * that speed away again, so that it does not become a bounce.
     *
     * @param backwards alternates by substep: the first point takes most of a load, and always favouring one rocks a stack
     */
    void solve(Contact c, boolean recover, boolean backwards) {
        if (!recover && c.load == 0) {
            // It is too early to brake for what has not been met: the next step may find that nothing is in the way.
            return;
        }
        float[] d = rows.data;
        int a = c.slotA;
        int b = c.slotB;
        for (int sweep = 0; sweep < c.sweeps; sweep++) {
            for (int turn = 0; turn < c.count; turn++) {
                int row = c.row(backwards ? c.count - 1 - turn : turn);
                float impulse = softness.limit(
                        rows.gapNow(row, a, b), rows.rate(row, a, b), d[row + MASS], d[row + IMPULSE], recover);
                rows.setImpulse(row, a, b, impulse);
            }
        }
        float load = 0;
        float leverage = 0;
        for (int i = 0; i < c.count; i++) {
            float impulse = d[c.row(i) + IMPULSE];
            load += impulse;
            leverage += impulse * c.radii[i];
            c.totals[i] += recover ? 0 : impulse;
        }
        c.load = load;
        if (c.friction > 0) {
            resistSliding(c.row(c.count), a, b, c.friction * load);
            resistTwisting(c.row(c.count + 2), a, b, c.friction * leverage);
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
            if (c.totals[i] > 0 || rows.gapNow(c.row(i), c.slotA, c.slotB) < TOUCHING) {
                c.touching |= 1 << i;
                c.struck |= c.impactSpeeds[i] > SLOWEST_BOUNCE && c.totalImpulse() > 0 ? 1 << i : 0;
            }
        }
    }

    private void bounce(Contact c) {
        for (int i = 0; i < c.count; i++) {
            if ((c.struck >> i & 1) != 0) {
                int row = c.row(i);
                float lacking = c.restitution * c.impactSpeeds[i] - rows.rate(row, c.slotA, c.slotB);
                float impulse = Math.max(rows.data[row + MASS] * lacking, -c.totals[i]);
                rows.push(row, c.slotA, c.slotB, impulse);
                c.totals[i] += impulse;
            }
        }
    }

    /** An impact is over once it has happened, so it would be a bad first guess for the next step. */
    private void forgetImpact(Contact c) {
        if (c.struck != 0 && (c.restitution > 0 || 2 * c.load > c.totalImpulse())) {
            for (int i = 0; i < c.count + Contact.FRICTION_ROWS; i++) {
                rows.data[c.row(i) + IMPULSE] = 0;
            }
        }
    }

    /** Counts what the fall across the gap adds, or each bounce would lose up to a tick of gravity. */
    private float impactSpeed(Contact c, int row) {
        float speed = -rows.rate(row, c.slotA, c.slotB);
        float closing = motion.accelerationAlong(c.slotA, c.normalX, c.normalY, c.normalZ)
                - motion.accelerationAlong(c.slotB, c.normalX, c.normalY, c.normalZ);
        float squared = speed * speed + 2 * closing * Math.max(0, rows.data[row + GAP]);
        return speed > 0 && squared > 0 ? (float) Math.sqrt(squared) : 0;
    }

    private void prepareFriction(Contact c) {
        float nearest = c.gaps[0];
        for (int i = 1; i < c.count; i++) {
            nearest = Math.min(nearest, c.gaps[i]);
        }
        // Offsets from the first point keep their precision far from the origin.
        float[] p = c.points;
        float x = 0;
        float y = 0;
        float z = 0;
        float weights = 0;
        for (int i = 0; i < c.count; i++) {
            // A point that is still in the air has no say in where friction acts.
            float weight = Math.max(0, 1 - (c.gaps[i] - nearest) / (4 * TOUCHING));
            x += weight * (p[3 * i] - p[0]);
            y += weight * (p[3 * i + 1] - p[1]);
            z += weight * (p[3 * i + 2] - p[2]);
            weights += weight;
        }
        x = p[0] + x / weights;
        y = p[1] + y / weights;
        z = p[2] + z / weights;
        for (int i = 0; i < c.count; i++) {
            float dx = p[3 * i] - x;
            float dy = p[3 * i + 1] - y;
            float dz = p[3 * i + 2] - z;
            c.radii[i] = (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
        }
        Vec3 first = RotationVectors.across(c.normalX, c.normalY, c.normalZ);
        Vec3 second = c.normal().cross(first);
        addRow(c, first.x(), first.y(), first.z(), x, y, z);
        addRow(c, second.x(), second.y(), second.z(), x, y, z);
        rows.weigh(rows.addAngular(c.normalX, c.normalY, c.normalZ), c.a.node.inertia, c.b.node.inertia);
    }

    /** Takes each lever from where its body will be when the point applies. */
    private int addRow(Contact c, float nx, float ny, float nz, float x, float y, float z) {
        Node a = c.a.node;
        Node b = c.b.node;
        float wait = c.time * deltaTime;
        int row = rows.addLinear(
                nx,
                ny,
                nz,
                x - a.centreX - a.velocity.x() * wait,
                y - a.centreY - a.velocity.y() * wait,
                z - a.centreZ - a.velocity.z() * wait,
                x - b.centreX - b.velocity.x() * wait,
                y - b.centreY - b.velocity.y() * wait,
                z - b.centreZ - b.velocity.z() * wait);
        rows.weigh(row, a.inertia, b.inertia);
        return row;
    }

    private void resistSliding(int first, int a, int b, float most) {
        float[] d = rows.data;
        int second = first + STRIDE;
        float rateU = rows.rate(first, a, b);
        float rateV = rows.rate(second, a, b);
        float u = d[first + IMPULSE] - d[first + MASS] * rateU;
        float v = d[second + IMPULSE] - d[second + MASS] * rateV;
        if (u * u + v * v > most * most) {
            // With one mass for both, a slide is opposed along its own direction, whichever way the tangents lie.
            if (d[first + MASS] > 0 && d[second + MASS] > 0) {
                float mass = Math.min(d[first + MASS], d[second + MASS]);
                u = d[first + IMPULSE] - mass * rateU;
                v = d[second + IMPULSE] - mass * rateV;
            }
            float length = (float) Math.sqrt(u * u + v * v);
            float scale = length > most ? most / length : 1;
            u *= scale;
            v *= scale;
        }
        rows.setImpulse(first, a, b, u);
        rows.setImpulse(second, a, b, v);
    }

    private void resistTwisting(int row, int a, int b, float most) {
        float impulse = rows.data[row + IMPULSE] - rows.data[row + MASS] * rows.rate(row, a, b);
        rows.setImpulse(row, a, b, impulse > most ? most : impulse < -most ? -most : impulse);
    }
}
