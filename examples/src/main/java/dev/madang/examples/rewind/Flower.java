package dev.madang.examples.rewind;

import dev.madang.math.Easing;
import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import dev.madang.state.Smooth;
import dev.madang.world.Actor;
import dev.madang.world.Sequence;

/** Sprays seeds in a spiral, swells, and bursts. Its sequence runs backwards with everything else. */
final class Flower extends Actor {
    static final Sequence<Flower> BLOOM = Sequence.of(
            "flower.bloom",
            Flower.class,
            steps -> steps.forever(round -> round.repeat(
                            24,
                            spiral -> spiral.run(flower -> flower.scatter(3)).waitTicks(8))
                    .tween(0.8f, Easing.IN_CUBIC, (flower, t) -> flower.swelling = t)
                    .run(flower -> flower.scatter(28))
                    .tween(0.5f, Easing.OUT_BOUNCE, (flower, t) -> flower.swelling = 1 - t)));

    @Replicated
    @Smooth
    float swelling;

    @Override
    protected void beginPlay() {
        start(BLOOM);
    }

    private void scatter(int seeds) {
        transform().setAngle(transform().angle() + 13);
        for (int i = 0; i < seeds; i++) {
            Seed seed = world().spawn(Seed.PREFAB);
            seed.transform().setAngle(transform().angle() + 360f * i / seeds);
            seed.velocity = Vec2.fromAngle(seed.transform().angle()).times(Seed.SPEED);
        }
    }
}
