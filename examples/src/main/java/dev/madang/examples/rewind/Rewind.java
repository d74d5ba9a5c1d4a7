package dev.madang.examples.rewind;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.math.Vec2;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.Map;

/** Gather stars among bullets, and hold a key to run time backwards when one hits. */
public final class Rewind extends Game<Garden> {
    Rewind() {
        super(Garden.class);
    }

    public static void main(String[] args) {
        new Rewind().run(args);
    }

    @Override
    protected Views views() {
        return new RewindViews();
    }

    /** Heads for the star; when it is hit, it goes back half a second and swerves. */
    @Override
    protected Controller bot(RandomStream random) {
        int[] backwards = {0};
        float[] swerve = {0};
        return Controller.of(Moth.class, moth -> {
            if (moth.caught) {
                backwards[0] = 30;
                swerve[0] = random.between(-150, 150);
            }
            swerve[0] *= backwards[0] > 0 ? 1 : 0.96f;
            Vec2 toStar =
                    moth.world().rules(Garden.class).star.minus(moth.transform().xy());
            return new Moth.Moves(toStar.normalized().rotated(swerve[0]), backwards[0]-- > 0, false);
        });
    }

    @Override
    protected void report(World world, Map<String, Object> game) {
        game.put("stars", world.rules(Garden.class).stars);
        game.put("worldTick", world.tick());
    }
}
