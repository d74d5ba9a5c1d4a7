package dev.madang.examples.tanks;

import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.world.Actor;
import dev.madang.world.World;

public final class Wall extends Actor {
    @Replicated
    Vec2 size = Vec2.ONE;

    static boolean anyWithin(World world, Vec2 point, float distance) {
        return world.all(Wall.class).stream()
                .anyMatch(wall -> wall.nearestPoint(point).distanceTo(point) < distance);
    }

    Vec2 nearestPoint(Vec2 to) {
        Vec2 low = transform().xy().minus(size.times(0.5f));
        Vec2 high = low.plus(size);
        return new Vec2(Maths.clamp(to.x(), low.x(), high.x()), Maths.clamp(to.y(), low.y(), high.y()));
    }
}
