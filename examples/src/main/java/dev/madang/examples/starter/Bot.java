package dev.madang.examples.starter;

import dev.madang.math.Vec2;
import dev.madang.world.RandomStream;
import java.util.Comparator;

/** Flies to the nearest star, a little slower than a person can. It gives the same input that a keyboard does. */
final class Bot {
    private final float effort;

    Bot(RandomStream random) {
        effort = random.between(0.5f, 0.8f);
    }

    Controls decide(Firefly self) {
        Vec2 way = self.world().all(Star.class).stream()
                .map(star -> star.transform().xy().minus(self.transform().xy()))
                .min(Comparator.comparing(Vec2::length))
                .orElse(Vec2.ZERO);
        return new Controls(way.normalized().times(effort));
    }
}
