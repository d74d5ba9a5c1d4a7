package dev.madang.examples.kickoff;

import dev.madang.math.Maths;
import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import dev.madang.physics.Filter;
import dev.madang.physics.Hit;
import dev.madang.physics.Layers;
import dev.madang.physics.Physics;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.Smooth;
import dev.madang.world.Component;
import java.util.List;

/** A car's suspension, tyres and steering. Each wheel is a ray with a spring on it. Forces here are per kilogram of car. */
@Predicted
final class Wheels extends Component {
    static final List<Vec3> MOUNTS =
            List.of(new Vec3(0.85f, 0, 1), new Vec3(-0.85f, 0, 1), new Vec3(0.85f, 0, -1), new Vec3(-0.85f, 0, -1));
    /** How far below its mount a wheel reaches when it hangs, and when it bears the car. */
    static final float REACH = 0.8f;

    static final float RIDE_HEIGHT = 0.6f;

    private static final float STIFFNESS = 22;
    private static final float DAMPING = 2.8f;
    private static final float ENGINE = 4.5f;
    private static final float BRAKES = 8;
    private static final float CORNERING = 5.5f;
    private static final float FRONT_GRIP = 11;
    /** More than the front's, so that a car at its limit runs wide and does not spin. */
    private static final float REAR_GRIP = 15;

    private static final Filter GROUND = Filter.of(~Layers.maskOf(Ball.LAYER));

    @Replicated
    float throttle;

    @Replicated
    @Smooth
    float steer;

    /** The metres that the tyres have rolled. */
    @Replicated
    @Smooth
    float rolled;

    @Replicated
    boolean grounded;

    private final transient Hit hit = new Hit();

    void drive(float throttle, float steer) {
        this.throttle = throttle;
        // Easing makes a key feel like a stick, and makes a late guess of another's steering less wrong.
        this.steer = Maths.moveTowards(this.steer, steer, 9 * deltaTime());
    }

    @Override
    protected void tick() {
        Car car = (Car) actor();
        int touching = 0;
        for (Vec3 mount : MOUNTS) {
            touching += bear(car, mount) ? 1 : 0;
        }
        grounded = touching >= 2;
        if (touching < 3) {
            level(car);
        }
        rolled += car.speed() * deltaTime();
        throttle = 0;
    }

    private boolean bear(Car car, Vec3 mount) {
        Quat rotation = transform().rotation();
        Vec3 up = rotation.rotate(Vec3.Y);
        Vec3 from = transform().toWorld(mount);
        if (!Physics.of(world()).raycast(from, up.times(-1), REACH, GROUND, hit)
                || hit.normal().y() < 0.7f) {
            return false;
        }
        Vec3 velocity = car.body.velocityAt(from);
        float spring = Math.max(0, STIFFNESS * (REACH - hit.distance()) - DAMPING * velocity.dot(hit.normal()));

        boolean front = mount.z() > 0;
        float lock = front ? -steer * 50 / (1 + Math.abs(car.speed()) / 10) : 0;
        Vec3 across =
                hit.normal().cross(rotation.rotate(Quat.axisAngle(Vec3.Y, lock).rotate(Vec3.Z)));
        float grip = front ? FRONT_GRIP : REAR_GRIP;
        Vec3 force = hit.normal()
                .times(spring)
                .plus(across.times(Maths.clamp(-CORNERING * velocity.dot(across), -grip, grip)))
                .plus(across.cross(hit.normal()).times(traction(car.speed())));
        // Pushing just below the centre of mass leans the car. Pushing at the ground would roll it over.
        car.body.addForce(force.times(car.body.mass()), from.minus(up.times(0.12f)));
        return true;
    }

    private float traction(float speed) {
        if (throttle == 0) {
            return Maths.clamp(-speed, -1, 1);
        }
        float room = Maths.inverseLerp(Car.TOP_SPEED, Car.TOP_SPEED / 2, Math.abs(speed));
        return throttle * (throttle * speed < 0 ? BRAKES : ENGINE * room);
    }

    /** In the air a car turns as it is steered, and rights itself to land on its wheels. */
    private void level(Car car) {
        Quat upright = Quat.fromTo(transform().rotation().rotate(Vec3.Y), Vec3.Y);
        Vec3 wanted = upright.axis().times(5 * upright.angle()).plus(Vec3.Y.times(-140 * steer));
        car.body.setAngularVelocity(car.body.angularVelocity().lerp(wanted, 9 * deltaTime()));
    }
}
