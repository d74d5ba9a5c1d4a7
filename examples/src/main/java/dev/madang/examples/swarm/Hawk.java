package dev.madang.examples.swarm;

import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.world.Pawn;

final class Hawk extends Pawn<Hawk.Course> {
    private static final float SPEED = 18;

    record Course(Vec2 direction) {}

    @Override
    protected void control(Course course) {
        if (course.direction().length() > 0) {
            transform()
                    .setAngle(Maths.moveTowardsAngle(
                            transform().angle(), course.direction().angle(), 400 * deltaTime()));
            Vec2 to = transform().xy().plus(Vec2.fromAngle(transform().angle()).times(SPEED * deltaTime()));
            Vec2 edge = Sky.HALF_SIZE;
            transform()
                    .setPosition(new Vec2(
                            Maths.clamp(to.x(), -edge.x(), edge.x()), Maths.clamp(to.y(), -edge.y(), edge.y())));
        }
    }
}
