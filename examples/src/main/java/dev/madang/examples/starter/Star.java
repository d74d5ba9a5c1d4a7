package dev.madang.examples.starter;

import dev.madang.world.Actor;

/** Goes to the first firefly that reaches it. Only the server runs it; clients see it come and go. */
final class Star extends Actor {
    private static final float REACH = 0.55f;

    @Override
    protected void tick() {
        for (Firefly firefly : world().all(Firefly.class)) {
            boolean reached = firefly.transform().xy().distanceTo(transform().xy()) < REACH;
            if (reached && firefly.player() instanceof Contestant contestant) {
                despawn();
                world().rules(Meadow.class).award(contestant);
                return;
            }
        }
    }
}
