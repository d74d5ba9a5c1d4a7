package dev.madang.examples.sentry;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.math.Vec2;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;

/** A turret that fires at whoever it can see. Walk with W, A, S and D, and hide behind the walls. */
public final class Sentry extends Game<Compound> {
    Sentry() {
        super(Compound.class);
    }

    public static void main(String[] args) {
        new Sentry().run(args);
    }

    @Override
    protected Views views() {
        return new SentryViews();
    }

    /** It walks around the turret. */
    @Override
    protected Controller bot(RandomStream random) {
        float radius = random.between(7.5f, 9);
        return Controller.of(Intruder.class, intruder -> {
            Vec2 place = new Vec2(
                    intruder.transform().position().x(),
                    intruder.transform().position().z());
            return new Intruder.Walk(
                    place.rotated(20).normalized().times(radius).minus(place));
        });
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        game.put("marks", world.all(Mark.class).size());
    }
}
