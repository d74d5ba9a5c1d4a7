package dev.madang.examples.kickoff;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;

enum Team {
    BLUE(1),
    ORANGE(-1);

    /** The way along Z that it attacks. */
    final int forward;

    Team(int forward) {
        this.forward = forward;
    }

    /** Turns +Z towards the goal that it attacks. */
    Quat facing() {
        return Quat.axisAngle(Vec3.Y, 90 - 90 * forward);
    }
}
