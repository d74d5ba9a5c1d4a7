package dev.madang.examples.platformer;

import dev.madang.math.Vec2;
import dev.madang.physics.Filter;
import dev.madang.physics.Hit;
import dev.madang.physics.Layers;
import dev.madang.physics.Physics;

/** Runs to the right, jumps at walls, gaps and beetles, and waits where there is nothing to land on. */
final class RunnerBot {
    private static final Filter GROUND = Filter.of(Layers.maskOf(0));
    private static final Vec2 DOWN = Vec2.Y.times(-1);

    private RunnerBot() {}

    static Runner.Moves decide(Runner runner) {
        if (!runner.character.isGrounded()) {
            boolean rising = runner.character.velocity().y() > 0;
            boolean overshoots = !rising && hasGround(runner, 0) && !hasGround(runner, 1.2f);
            return new Runner.Moves(overshoots ? 0 : 1, rising);
        }
        if (!hasGround(runner, 0.7f)) {
            boolean canLand = hasGround(runner, 4);
            return new Runner.Moves(canLand ? 1 : 0, canLand);
        }
        Vec2 place = runner.transform().xy();
        Hit hit = new Hit();
        boolean wall = Physics.of(runner.world()).raycast(place.plus(Vec2.Y.times(0.5f)), Vec2.X, 1, GROUND, hit)
                && hit.normal().y() < 0.5f;
        boolean beetle = runner.world().all(Beetle.class).stream()
                .anyMatch(each ->
                        !each.isStomped() && each.transform().xy().distanceTo(place.plus(Vec2.X.times(1.4f))) < 1.2f);
        return new Runner.Moves(1, wall || beetle);
    }

    private static boolean hasGround(Runner runner, float ahead) {
        Vec2 from = runner.transform().xy().plus(new Vec2(ahead, 1.5f));
        return Physics.of(runner.world()).raycast(from, DOWN, 12, GROUND, new Hit());
    }
}
