package dev.madang.physics;

import dev.madang.internal.engine.Subsystem;
import dev.madang.math.Vec3;
import dev.madang.state.Predicted;
import dev.madang.world.Component;
import org.jspecify.annotations.Nullable;

/** What the components of physics share: their link to the world's space, and the checks of their setters. */
@Predicted
abstract class PhysicsPart extends Component {
    /** Null until the actor is in a world. */
    transient @Nullable PhysicsSystem system;

    PhysicsPart() {
        Subsystem.link(this, part -> ((PhysicsPart) part).enterWorld());
    }

    private PhysicsSystem enterWorld() {
        if (system == null) {
            system = PhysicsSystem.of(world());
        }
        return system;
    }

    /** Call it before a write to state. */
    final void willChange() {
        if (system != null && actor().isAlive()) {
            system.host.touch(actor());
            system.changed(actor());
        }
    }

    final Vec3 finite(String what, Vec3 value) {
        if (!Float.isFinite(value.x() + value.y() + value.z())) {
            throw refusal(what, "finite", value);
        }
        return value;
    }

    final float finite(String what, float value) {
        if (!Float.isFinite(value)) {
            throw refusal(what, "finite", value);
        }
        return value;
    }

    final float notNegative(String what, float value) {
        if (!Float.isFinite(value) || value < 0) {
            throw refusal(what, "finite and from 0", value);
        }
        return value;
    }

    final IllegalArgumentException refusal(String what, String rule, Object value) {
        return new IllegalArgumentException(this + ": the " + what + " must be " + rule + ", but is " + value);
    }
}
