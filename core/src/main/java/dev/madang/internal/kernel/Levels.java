package dev.madang.internal.kernel;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.capture.ReadOnlyScope;
import dev.madang.internal.capture.Recorder;
import dev.madang.internal.capture.Restorer;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.history.Journal;
import dev.madang.internal.messages.Messenger;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.seating.Players;
import dev.madang.world.Actor;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Snapshot;
import dev.madang.world.World;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Replaces a world's rules and all but its players, or all its state. */
public final class Levels {
    private final World world;
    private final Catalog catalog;
    private final StepContext context;
    private final Recorder recorder;
    private final ReadOnlyScope readOnly;
    private final Restorer restorer;
    private final Journal journal;
    private final Messenger messenger;
    private final Players players;
    private final Faults faults;
    private long count;

    /** The change that a replayed step asked for. A recording has its outcome instead, unless it failed. */
    private Runnable requestedInReplay = () -> {};

    Levels(
            World world,
            Catalog catalog,
            StepContext context,
            Recorder recorder,
            ReadOnlyScope readOnly,
            Restorer restorer,
            Journal journal,
            Messenger messenger,
            Players players,
            Faults faults) {
        this.world = world;
        this.catalog = catalog;
        this.context = context;
        this.recorder = recorder;
        this.readOnly = readOnly;
        this.restorer = restorer;
        this.journal = journal;
        this.messenger = messenger;
        this.players = players;
        this.faults = faults;
    }

    public long count() {
        return count;
    }

    public boolean admits(StateClass next) {
        return next.instantiate() instanceof GameRules<?> probe
                && HookBridge.INSTANCE.tickRate(probe) == context.tickRate()
                && next.typeArgument() == playerClass();
    }

    public <R extends GameRules<?>> void request(Class<R> next, Consumer<? super R> setup) {
        if (!admits(catalog.add(next))) {
            throw new IllegalArgumentException(
                    next.getSimpleName() + " cannot follow these rules; give it the tick rate " + context.tickRate()
                            + " and the player class " + playerClass().getSimpleName());
        }
        if (context.isResimulating()) {
            requestedInReplay = () -> change(next, setup);
        }
        world.betweenSteps(simulation -> {
            journal.runAsEdit(new StepInput.LevelChange(), () -> change(next, setup));
            recorder.beginHistory();
        });
    }

    void replayChange() {
        requestedInReplay.run();
    }

    /** A snapshot with other rules than the present ones is another level. */
    public void restore(Snapshot snapshot) {
        GameRules<?> before = world.first(GameRules.class);
        journal.runAsEdit(() -> {
            restorer.restore(WorldBridge.INSTANCE.stateOf(snapshot));
            if (before != null && !before.isAlive()) {
                beginNext(actor -> actor.clientLocal);
            }
            players.reseat(WorldBridge.INSTANCE.claimsOf(snapshot));
        });
        recorder.beginHistory();
    }

    private <R extends GameRules<?>> void change(Class<R> next, Consumer<? super R> setup) {
        GameRules<?> old = world.rules(GameRules.class);
        // End hooks may spawn, and that too belongs to the old level.
        for (int round = 0; round < 8; round++) {
            context.simulate(null, () -> {
                world.all(Player.class).forEach(player -> player.transform().setParent(null));
                world.all(Actor.class).stream()
                        .filter(actor -> !(actor instanceof Player) && actor != old)
                        .forEach(Actor::despawn);
            });
        }
        context.simulate(ActorEntry.of(old), () -> HookBridge.INSTANCE.endPlay(old));
        if (messenger.hasWorkForPlayer()) {
            readOnly.run(messenger::deliverToPlayer, null);
        }
        beginNext(entry -> !(entry.actor instanceof Player));
        GameRules<?> rules = world.spawn(next, setup);
        for (Player player : world.all(Player.class)) {
            if (player.isAlive()) {
                faults.join(rules, player);
            }
        }
    }

    private void beginNext(Predicate<ActorEntry> ofLastLevel) {
        restorer.removeAll(ofLastLevel);
        count++;
    }

    private Class<?> playerClass() {
        return ActorEntry.of(world.rules(GameRules.class)).stateClass().typeArgument();
    }
}
