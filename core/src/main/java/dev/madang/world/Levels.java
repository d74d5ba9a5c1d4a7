package dev.madang.world;

import dev.madang.internal.engine.StepInput;
import dev.madang.internal.record.StateClass;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Replaces a world's rules and all but its players, or all its state. */
final class Levels {
    private final World world;
    private long count;

    /** The change that a replayed step asked for. A recording has its outcome instead, unless it failed. */
    private Runnable requestedInReplay = () -> {};

    Levels(World world) {
        this.world = world;
    }

    long count() {
        return count;
    }

    boolean admits(StateClass next) {
        return next.instantiate() instanceof GameRules<?> probe
                && probe.tickRate() == world.tickRate()
                && next.typeArgument() == playerClass();
    }

    <R extends GameRules<?>> void request(Class<R> next, Consumer<? super R> setup) {
        if (!admits(world.catalog.add(next))) {
            throw new IllegalArgumentException(
                    next.getSimpleName() + " cannot follow these rules; give it the tick rate " + world.tickRate()
                            + " and the player class " + playerClass().getSimpleName());
        }
        if (world.resimulating) {
            requestedInReplay = () -> change(next, setup);
        }
        world.betweenSteps(simulation -> {
            world.journal.runAsEdit(new StepInput.LevelChange(), () -> change(next, setup));
            world.recorder.beginHistory();
        });
    }

    void replayChange() {
        requestedInReplay.run();
    }

    /** A snapshot with other rules than the present ones is another level. */
    void restore(Snapshot snapshot) {
        GameRules<?> before = world.first(GameRules.class);
        world.journal.runAsEdit(() -> {
            world.restorer.restore(snapshot.state);
            if (before != null && !before.isAlive()) {
                beginNext(actor -> actor.clientLocal);
            }
            world.players.reseat(snapshot.claims);
        });
        world.recorder.beginHistory();
    }

    private <R extends GameRules<?>> void change(Class<R> next, Consumer<? super R> setup) {
        GameRules<?> old = world.rules(GameRules.class);
        // End hooks may spawn, and that too belongs to the old level.
        for (int round = 0; round < 8; round++) {
            world.simulate(null, () -> {
                world.all(Player.class).forEach(player -> player.transform().setParent(null));
                world.all(Actor.class).stream()
                        .filter(actor -> !(actor instanceof Player) && actor != old)
                        .forEach(Actor::despawn);
            });
        }
        world.simulate(old, () -> ((Actor) old).endPlay());
        if (world.messenger.hasWorkForPlayer()) {
            world.recorder.readOnly(world.messenger::deliverToPlayer, null);
        }
        beginNext(actor -> !(actor instanceof Player));
        GameRules<?> rules = world.spawn(next, setup);
        for (Player player : world.all(Player.class)) {
            if (player.isAlive()) {
                world.faults.join(rules, player);
            }
        }
    }

    private void beginNext(Predicate<Actor> ofLastLevel) {
        world.restorer.removeAll(ofLastLevel);
        count++;
    }

    private Class<?> playerClass() {
        return world.rules(GameRules.class).playerClass();
    }
}
