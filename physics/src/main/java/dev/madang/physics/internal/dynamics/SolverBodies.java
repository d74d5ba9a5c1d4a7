package dev.madang.physics.internal.dynamics;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.internal.bridge.BodyBridge;
import dev.madang.physics.internal.geometry.RotationVectors;
import dev.madang.physics.internal.index.Node;
import java.util.Arrays;

/**
 * The velocities of the bodies in a step, and how far each has moved during it. A body's slot is an offset into one
 * array. Slot 0 never moves, and stands for every obstacle at rest.
 */
public final class SolverBodies {
    public static final int AT_REST = 0;

    // Each of these is the start of three floats.
    static final int VELOCITY = 0;
    static final int SPIN = 3;
    static final int SHIFT = 6;
    static final int TURN = 9;
    private static final int VELOCITY_GAIN = 12;
    private static final int SPIN_GAIN = 15;

    private static final int VELOCITY_KEPT = 18;
    private static final int SPIN_KEPT = 19;
    private static final int STRIDE = 20;

    float[] data = new float[16 * STRIDE];

    /** The slots that the substeps move. Earlier ones are of bodies that have had theirs. */
    private int start;

    private int end;
    private float substep;
    private float maxSpin;

    void begin(float deltaTime) {
        maxSpin = (float) Math.PI / deltaTime;
        Arrays.fill(data, 0, STRIDE, 0);
        end = STRIDE;
    }

    /** Leaves the bodies that have slots as they are, and starts on others. */
    void beginBatch(float substep) {
        this.substep = substep;
        start = end;
    }

    /** Gives a slot to something that keeps its velocities. */
    int add(Vec3 velocity, Vec3 spin) {
        if (end == data.length) {
            data = Arrays.copyOf(data, 2 * end);
        }
        int slot = end;
        end += STRIDE;
        Arrays.fill(data, slot, end, 0);
        put(slot + VELOCITY, velocity, 1);
        put(slot + SPIN, spin, 1);
        data[slot + VELOCITY_KEPT] = 1;
        data[slot + SPIN_KEPT] = 1;
        return slot;
    }

    /** Gives a dynamic body a slot. */
    int add(Node node, Body body, Vec3 spin, Vec3 gravity) {
        int slot = add(body.velocity(), spin);
        put(
                slot + VELOCITY_GAIN,
                gravity.times(body.gravityScale())
                        .plus(BodyBridge.INSTANCE.force(body).times(1 / body.mass())),
                substep);
        put(slot + SPIN_GAIN, node.inertia.spinFrom(BodyBridge.INSTANCE.torque(body)), substep);
        data[slot + VELOCITY_GAIN + 2] *= body.isPlanar() ? 0 : 1;
        data[slot + VELOCITY_KEPT] = 1 / (1 + substep * body.linearDamping());
        data[slot + SPIN_KEPT] = 1 / (1 + substep * body.angularDamping());
        return slot;
    }

    void accelerate() {
        float[] d = data;
        for (int slot = start; slot < end; slot += STRIDE) {
            for (int i = slot; i < slot + 3; i++) {
                d[i + VELOCITY] = d[i + VELOCITY] * d[slot + VELOCITY_KEPT] + d[i + VELOCITY_GAIN];
                d[i + SPIN] = d[i + SPIN] * d[slot + SPIN_KEPT] + d[i + SPIN_GAIN];
            }
        }
    }

    void advance() {
        float[] d = data;
        for (int slot = start; slot < end; slot += STRIDE) {
            float spin = lengthSquared(slot + SPIN);
            float kept = spin > maxSpin * maxSpin ? maxSpin / (float) Math.sqrt(spin) : 1;
            for (int i = slot; i < slot + 3; i++) {
                d[i + SPIN] *= kept;
                d[i + SHIFT] += d[i + VELOCITY] * substep;
                d[i + TURN] += d[i + SPIN] * substep;
            }
        }
    }

    /** Returns a body's acceleration along a direction, from gravity and forces. */
    float accelerationAlong(int slot, float x, float y, float z) {
        int at = slot + VELOCITY_GAIN;
        return (data[at] * x + data[at + 1] * y + data[at + 2] * z) / substep;
    }

    Vec3 get(int at) {
        return new Vec3(data[at], data[at + 1], data[at + 2]);
    }

    float length(int at) {
        return (float) Math.sqrt(lengthSquared(at));
    }

    /** Returns the rotation that a body has made so far. */
    Quat turn(int slot) {
        return RotationVectors.rotationOf(data[slot + TURN], data[slot + TURN + 1], data[slot + TURN + 2]);
    }

    /** Adding 0 turns -0 into 0, as a push of nothing would; else a kinematic body would carry that between islands. */
    void put(int at, Vec3 value, float factor) {
        data[at] = value.x() * factor + 0f;
        data[at + 1] = value.y() * factor + 0f;
        data[at + 2] = value.z() * factor + 0f;
    }

    private float lengthSquared(int at) {
        return data[at] * data[at] + data[at + 1] * data[at + 1] + data[at + 2] * data[at + 2];
    }
}
