package dev.madang.examples.kickoff;

import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.world.RandomStream;

/** Gets behind the ball and drives it at the goal, or drops back while a teammate does. It has a person's controls. */
final class CarBot {

    private final RandomStream random;
    /** Where across the goal it aims, which changes so that two bots do not mirror each other for ever. */
    private float aim;

    private int stuckTicks;
    private int reverseTicks;

    CarBot(RandomStream random) {
        this.random = random;
    }

    Controls decide(Car car) {
        Ball ball = car.world().first(Ball.class);
        if (ball == null || car.world().rules(Match.class).isCountingDown()) {
            aim = random.between(-4, 4);
            return Controls.NONE;
        }
        Vec2 at = flat(car.transform().position());
        Vec2 toBall = flat(ball.transform().position()).minus(at);
        Vec2 way = target(car, ball, at, toBall.length()).minus(at);
        float turn = flat(car.forward()).signedAngleTo(way);
        float steer = Maths.clamp(turn / 15, -1, 1);

        stuckTicks = Math.abs(car.speed()) < 1.5f ? stuckTicks + 1 : 0;
        if (stuckTicks > 40) {
            stuckTicks = 0;
            reverseTicks = 25 + random.nextInt(30);
        }
        if (reverseTicks > 0) {
            reverseTicks--;
            return new Controls(-1, -steer, false, false);
        }
        boolean tooFast = Math.abs(turn) > 45 && car.speed() > 5 + way.length() / 2;
        float height = ball.transform().position().y();
        boolean header = toBall.length() < 5 && Math.abs(turn) < 30 && height > 2.2f && height < 4.2f;
        return new Controls(tooFast ? -0.5f : 1, steer, Math.abs(turn) < 12 && height < 4, header);
    }

    private Vec2 target(Car car, Ball ball, Vec2 at, float distance) {
        int forward = car.team().forward;
        float seconds = Math.min(1, distance / Car.BOOSTED_SPEED);
        Vec2 meeting = inside(
                flat(ball.transform().position().plus(ball.body.velocity().times(seconds))));
        if (car.world().all(Car.class).stream().anyMatch(mate -> isBetterPlaced(mate, car, ball))) {
            return inside(meeting.lerp(new Vec2(0, -forward * Pitch.HALF_LENGTH), 0.55f));
        }
        Vec2 shot =
                new Vec2(aim, forward * (Pitch.HALF_LENGTH + 3)).minus(meeting).normalized();
        Vec2 approach = meeting.minus(at);
        float around = approach.signedAngleTo(shot);
        if (Math.abs(around) > 90) {
            // From the wrong side, it passes the ball by to take a run-up.
            return inside(meeting.minus(shot.rotated(around > 0 ? -45 : 45).times(7)));
        }
        // It curves in, to arrive along the line of the shot.
        return inside(at.plus(approach.rotated(-around)));
    }

    private static boolean isBetterPlaced(Car mate, Car car, Ball ball) {
        return mate.team() == car.team() && effort(mate, ball) < effort(car, ball);
    }

    /** Returns the distance to the ball, and more for a car that is on the wrong side of it. */
    private static float effort(Car car, Ball ball) {
        Vec3 way = ball.transform().position().minus(car.transform().position());
        return way.length() + Math.max(0, -2 * way.z() * car.team().forward);
    }

    private static Vec2 inside(Vec2 place) {
        float x = Pitch.HALF_WIDTH - 1;
        float z = Pitch.HALF_LENGTH - 1;
        return new Vec2(Maths.clamp(place.x(), -x, x), Maths.clamp(place.y(), -z, z));
    }

    /** On the ground, a positive angle is to the right. */
    private static Vec2 flat(Vec3 vector) {
        return new Vec2(vector.x(), vector.z());
    }
}
