package dev.madang.world;

import java.util.function.Consumer;

/** Replaces a world's rules and all but its players. */
final class Levels {
    private Levels() {}

    static <R extends GameRules<?>> void check(World world, Class<R> next) {
        GameRules<?> probe = next.cast(world.catalog.add(next).instantiate());
        Class<?> players = world.rules(GameRules.class).playerClass();
        if (probe.tickRate() != world.tickRate() || world.catalog.add(next).typeArgument() != players) {
            throw new IllegalArgumentException(
                    next.getSimpleName() + " cannot follow these rules; give it the tick rate " + world.tickRate()
                            + " and the player class " + players.getSimpleName());
        }
    }

    static <R extends GameRules<?>> void change(World world, Class<R> next, Consumer<? super R> setup) {
        world.journal.runAsEdit(() -> {
            GameRules<?> old = world.rules(GameRules.class);
            // End hooks may spawn, and that too belongs to the old level.
            for (int round = 0; round < 8; round++) {
                world.simulate(null, () -> {
                    for (Actor actor : world.all(Actor.class)) {
                        if (actor instanceof Player) {
                            actor.transform().setParent(null);
                        }
                    }
                    world.all(Actor.class).stream()
                            .filter(actor -> !stays(actor) && actor != old)
                            .forEach(Actor::despawn);
                });
            }
            world.simulate(old, () -> ((Actor) old).endPlay());
            world.all(Actor.class).stream()
                    .filter(actor -> !stays(actor))
                    .forEach(actor -> world.restorer.remove(actor.id));
            GameRules<?> rules = world.spawn(next, setup);
            for (Player player : world.all(Player.class)) {
                world.simulate(rules, player, rules::joined);
            }
        });
        world.recorder.beginHistory();
    }

    private static boolean stays(Actor actor) {
        return actor instanceof Player;
    }
}
