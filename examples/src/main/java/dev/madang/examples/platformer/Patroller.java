package dev.madang.examples.platformer;

import dev.madang.assets.tiled.FromMap;
import dev.madang.assets.tiled.MapObject;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.physics.Body;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;

/** Goes to and fro. It is predicted, so a runner who is near meets it exactly where the server has it. */
@Predicted
abstract class Patroller extends Actor implements FromMap {
    private final Body body = add(new Body()).setType(Body.Type.KINEMATIC);

    @Replicated
    private Vec2 middle = Vec2.ZERO;

    @Replicated
    private float range;

    @Replicated
    private float degrees;

    @Replicated
    boolean facesLeft;

    abstract float degreesPerSecond();

    @Override
    public void read(MapObject object) {
        middle = object.center();
        range = object.properties().number("range");
    }

    @Override
    protected void tick() {
        degrees = (degrees + degreesPerSecond() * deltaTime()) % 360;
        facesLeft = Maths.cos(degrees) < 0;
        body.moveTo(middle.plus(Vec2.X.times(range * Maths.sin(degrees))).withZ(0));
    }
}
