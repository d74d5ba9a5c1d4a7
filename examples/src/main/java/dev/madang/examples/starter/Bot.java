package dev.madang.examples.starter;

import dev.madang.math.Vec2;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import java.util.List;

/** Picks a star and flies to it, a little slower than a person can. It gives the same input that a keyboard does. */
final class Bot {
    private final RandomStream random;
    private Ref<Star> target = Ref.empty();

    Bot(RandomStream random) {
        this.random = random;
    }

    Controls decide(Firefly self) {
        Star star = target.get(self.world());
        if (star != null) {
            Vec2 way = star.transform().xy().minus(self.transform().xy());
            return new Controls(way.clampLength(0.7f));
        }
        List<Star> stars = self.world().all(Star.class);
        if (!stars.isEmpty()) {
            target = Ref.to(stars.get(random.nextInt(stars.size())));
        }
        return new Controls(Vec2.ZERO);
    }
}
