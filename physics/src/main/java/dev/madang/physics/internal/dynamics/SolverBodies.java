package dev.madang.physics.internal.dynamics;

import dev.madang.math.Vec3;
import dev.madang.physics.Body;
import dev.madang.physics.internal.bridge.BodyBridge;
import dev.madang.physics.internal.index.Node;
import java.util.Arrays;

/** The bodies in a step, each in a numbered slot. Slot 0 never moves, and stands for every obstacle at rest. */
public final class SolverBodies {
    public static final int AT_REST = 0;

    private SolverBody[] slots = {};

    /** The slots that the substeps move. Earlier ones are of bodies that have had theirs. */
    private int start;

    private int end;
    private float substep;
    private float maxSpin;

    void begin(float deltaTime) {
        maxSpin = (float) Math.PI / deltaTime;
        end = AT_REST;
        add(Vec3.ZERO, Vec3.ZERO);
    }

    /** Leaves the bodies that have slots as they are, and starts on others. */
    void beginBatch(float substep) {
        this.substep = substep;
        start = end;
    }

    SolverBody at(int slot) {
        return slots[slot];
    }

    /** Gives a slot to something that keeps its velocities. */
    int add(Vec3 velocity, Vec3 spin) {
        if (end == slots.length) {
            slots = Arrays.copyOf(slots, 2 * end + 4);
            for (int slot = end; slot < slots.length; slot++) {
                slots[slot] = new SolverBody();
            }
        }
        slots[end].start(velocity, spin);
        return end++;
    }

    /** Gives a dynamic body a slot. */
    int add(Node node, Body body, Vec3 spin, Vec3 gravity) {
        int slot = add(body.velocity(), spin);
        Vec3 acceleration = gravity.times(body.gravityScale())
                .plus(BodyBridge.INSTANCE.force(body).times(1 / body.mass()));
        slots[slot].load(body, acceleration, node.inertia.spinFrom(BodyBridge.INSTANCE.torque(body)), substep);
        return slot;
    }

    void accelerate() {
        for (int slot = start; slot < end; slot++) {
            slots[slot].accelerate();
        }
    }

    void advance() {
        for (int slot = start; slot < end; slot++) {
            slots[slot].advance(substep, maxSpin);
        }
    }

    /** Returns a body's acceleration along a direction, from gravity and forces. */
    float accelerationAlong(int slot, float x, float y, float z) {
        return slots[slot].gainAlong(x, y, z) / substep;
    }
}
