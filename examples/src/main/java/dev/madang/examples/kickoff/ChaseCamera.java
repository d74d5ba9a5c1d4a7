package dev.madang.examples.kickoff;

import dev.madang.desktop.Camera3D;
import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;

/** Follows a car from behind, facing the way that it drives or else the ball. */
final class ChaseCamera {
    boolean watchesBall;

    private final Camera3D camera;
    private Vec3 lastPlace = Vec3.Y.times(100);
    private float yaw;
    private float rush;

    ChaseCamera(Camera3D camera) {
        this.camera = camera;
    }

    void follow(Car car, Ball ball, float seconds) {
        Vec3 place = car.transform().position();
        Vec3 ahead = watchesBall ? ball.transform().position().minus(place) : car.forward();
        // It cuts to a car that has been put back for a kick-off.
        float ease = place.distanceTo(lastPlace) > 8 ? 1 : 1 - (float) Math.exp(-6 * seconds);
        lastPlace = place;
        yaw += ease * Maths.deltaAngle(yaw, Maths.atan2(ahead.x(), ahead.z()));
        rush = Maths.lerp(rush, car.boosting ? 1 : 0, ease / 2);

        Quat heading = Quat.axisAngle(Vec3.Y, yaw);
        Vec3 anchor = place.times(new Vec3(1, 0.6f, 1));
        camera.setPerspective(58 + 9 * rush)
                .setPosition(anchor.plus(heading.rotate(new Vec3(0, 3.9f, -8.2f))))
                .lookAt(anchor.plus(heading.rotate(new Vec3(0, 1.5f, 5))));
    }

    void circle(float time) {
        camera.setPosition(Quat.axisAngle(Vec3.Y, 4 * time).rotate(new Vec3(14, 9, -16)))
                .lookAt(Vec3.Y.times(3));
    }
}
