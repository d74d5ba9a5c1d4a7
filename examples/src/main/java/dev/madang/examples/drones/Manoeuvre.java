package dev.madang.examples.drones;

import dev.madang.math.Maths;
import dev.madang.math.Vec3;
import dev.madang.world.Component;

/** A way to fly around the place where a drone was launched. Which one a drone has is state, like any component. */
abstract class Manoeuvre extends Component {
    private static final float TOP_SPEED = 5;

    private float seconds;

    /** Returns where to be some seconds into the manoeuvre, in the drone's own directions. */
    abstract Vec3 offset(float time);

    abstract Manoeuvre next();

    @Override
    protected void tick() {
        seconds += deltaTime();
        Vec3 goal = ((Drone) actor()).station.plus(transform().rotation().rotate(offset(seconds)));
        transform().setPosition(transform().position().moveTowards(goal, TOP_SPEED * deltaTime()));
    }

    static final class Bobbing extends Manoeuvre {
        @Override
        Vec3 offset(float time) {
            return Vec3.Y.times(Maths.sin(160 * time));
        }

        @Override
        Manoeuvre next() {
            return new Weaving();
        }
    }

    static final class Weaving extends Manoeuvre {
        @Override
        Vec3 offset(float time) {
            return Vec3.X.times(2 * Maths.sin(120 * time));
        }

        @Override
        Manoeuvre next() {
            return new FallingBack();
        }
    }

    static final class FallingBack extends Manoeuvre {
        @Override
        Vec3 offset(float time) {
            return Vec3.Z.times(-Math.min(time, 3.5f));
        }

        @Override
        Manoeuvre next() {
            return new Bobbing();
        }
    }
}
