package dev.madang.examples.tanks;

import dev.madang.app.Game;
import dev.madang.app.Views;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Key;
import dev.madang.math.Vec2;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.World;
import java.util.List;

/** The tank battle, printing what each frame draws, with a bot that only drives to and fro. */
final class TracedTanks extends Game<Battle> {
    record Frame(float seconds, long tick, boolean keyHeld, float ownY, float ownAim, int shells, float remoteX) {
        static List<Frame> parse(String output) {
            return output.substring(0, output.lastIndexOf('\n') + 1)
                    .lines()
                    .map(line -> line.split(" ", -1))
                    .map(words -> new Frame(
                            Float.parseFloat(words[0]),
                            Long.parseLong(words[1]),
                            Boolean.parseBoolean(words[2]),
                            Float.parseFloat(words[3]),
                            Float.parseFloat(words[4]),
                            Integer.parseInt(words[5]),
                            Float.parseFloat(words[6])))
                    .toList();
        }
    }

    TracedTanks() {
        super(Battle.class);
    }

    public static void main(String[] args) {
        new TracedTanks().run(args);
    }

    @Override
    protected Controller bot(RandomStream random) {
        float[] way = {-1};
        return Controller.of(Tank.class, tank -> {
            float x = tank.transform().xy().x();
            way[0] = Math.abs(x) > 13 ? -Math.signum(x) : way[0];
            return new Controls(new Vec2(way[0], 0), Vec2.X, false);
        });
    }

    @Override
    protected Views views() {
        return new TankViews() {
            @Override
            protected void drawAbove(Canvas canvas, World world) {
                List<Tank> tanks = world.all(Tank.class);
                if (tanks.size() == 2) {
                    Tank own = tanks.get(1);
                    System.out.println(deltaTime() + " " + world.tick() + " " + input().isHeld(Key.W) + " "
                            + own.transform().xy().y() + " " + own.aim.angle() + " "
                            + world.all(Shell.class).size() + " "
                            + tanks.get(0).transform().xy().x());
                }
            }
        };
    }
}
