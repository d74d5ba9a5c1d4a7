package dev.madang.examples.tanks;

import dev.madang.math.Vec2;
import dev.madang.world.GameRules;
import java.util.List;

/** Builds the arena, and puts tanks into it. */
public final class Battle extends GameRules<Commander> {
    static final Vec2 ARENA = new Vec2(32, 18);

    private static final List<Vec2> QUARTERS =
            List.of(new Vec2(1, 1), new Vec2(-1, -1), new Vec2(-1, 1), new Vec2(1, -1));
    private static final List<Vec2> STARTS = List.of(new Vec2(13.5f, 6.8f), new Vec2(2.5f, 7), new Vec2(13.5f, 1.5f));

    @Override
    protected void beginPlay() {
        wall(Vec2.ZERO, new Vec2(2, 2));
        for (int side : new int[] {-1, 1}) {
            wall(new Vec2(0, side * ARENA.y() / 2), new Vec2(ARENA.x() + 0.6f, 0.6f));
            wall(new Vec2(side * ARENA.x() / 2, 0), new Vec2(0.6f, ARENA.y() + 0.6f));
            wall(new Vec2(side * 10.5f, 0), new Vec2(1, 4));
        }
        for (Vec2 quarter : QUARTERS) {
            wall(new Vec2(6, 4.2f).times(quarter), new Vec2(4, 1));
        }
    }

    @Override
    protected void onJoin(Commander commander) {
        deploy(commander);
    }

    /** Gives a commander a new tank, at the start that is farthest from any other tank. */
    void deploy(Commander commander) {
        Vec2 best = Vec2.ZERO;
        float bestRoom = -1;
        for (Vec2 start : STARTS) {
            for (Vec2 quarter : QUARTERS) {
                float room = roomAround(start.times(quarter));
                if (room > bestRoom) {
                    best = start.times(quarter);
                    bestRoom = room;
                }
            }
        }
        Tank tank = world().spawn(Tank.class);
        tank.transform().setPosition(best);
        tank.aim = best.times(-1).normalized();
        tank.transform().setAngle(tank.aim.angle());
        commander.possess(tank);
    }

    private float roomAround(Vec2 place) {
        float room = Float.MAX_VALUE;
        for (Tank tank : world().all(Tank.class)) {
            room = Math.min(room, tank.transform().xy().distanceTo(place));
        }
        return room;
    }

    private void wall(Vec2 centre, Vec2 size) {
        Wall wall = world().spawn(Wall.class);
        wall.transform().setPosition(centre);
        wall.resize(size);
    }
}
