package dev.madang.internal.kernel;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorFactory;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.Lifecycle;
import dev.madang.internal.actors.Pools;
import dev.madang.internal.capture.ActorRecords;
import dev.madang.internal.capture.Overwrite;
import dev.madang.internal.capture.ReadOnlyScope;
import dev.madang.internal.capture.Recorder;
import dev.madang.internal.capture.Restorer;
import dev.madang.internal.history.History;
import dev.madang.internal.history.Journal;
import dev.madang.internal.history.Rewinder;
import dev.madang.internal.history.StepLogs;
import dev.madang.internal.interpolation.Interpolator;
import dev.madang.internal.interpolation.ShownTime;
import dev.madang.internal.messages.ChangeNotifier;
import dev.madang.internal.messages.Cosmetics;
import dev.madang.internal.messages.Events;
import dev.madang.internal.messages.Messenger;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.rope.RopeStore;
import dev.madang.internal.seating.Players;
import dev.madang.internal.sequence.Sequencer;
import dev.madang.world.World;
import java.util.function.Consumer;

/**
 * Builds one world's services, and hands each the others that it needs. A service depends only on those above it here, and
 * the few calls the other way go through this class. The API's classes and {@code Engine}'s roles find services in it.
 */
public final class Kernel implements Recorder.Listener, RopeStore.Holder {
    public final World world;
    public final Catalog catalog;
    public final Globals globals = new Globals();
    public final ActorIndex actors = new ActorIndex();
    public final History history = new History();
    public final StepContext context;
    public final StepLogs logs;
    public final ActorRecords records;
    public final ActorFactory factory;
    public final Recorder recorder;
    public final ReadOnlyScope readOnly;
    public final Journal journal;
    public final Faults faults;
    public final Subsystems subsystems;
    public final ChangeNotifier notifier;
    public final Events events;
    public final Sequencer sequencer;
    public final Cosmetics cosmetics;
    public final Messenger messenger;
    public final Players players;
    public final Pools pools;
    public final Lifecycle lifecycle;
    public final Restorer restorer;
    public final Rewinder rewinder;
    public final Levels levels;
    public final DeferredTasks tasks;
    public final ShownTime shown;
    public final Interpolator interpolator;
    public final Stepper stepper;

    /** No service calls the world while it is being made. */
    public Kernel(World world, Catalog catalog, int tickRate, boolean authority) {
        this.world = world;
        this.catalog = catalog;
        Warnings warnings = new Warnings();
        context = new StepContext(actors, tickRate, authority, this::endDying);
        logs = new StepLogs(globals, history, catalog.ropes());
        records = new ActorRecords(catalog);
        factory = new ActorFactory(this, catalog, records);
        recorder = new Recorder(catalog, context, actors, factory, records, logs, this);
        readOnly = new ReadOnlyScope(context, globals, recorder, this::endDying);
        journal = new Journal(catalog, context, globals, actors, logs, recorder);
        faults = new Faults(context, globals, actors, journal, warnings);
        subsystems = new Subsystems(world, catalog, context, actors, faults);
        notifier = new ChangeNotifier(catalog, context, actors, faults);
        events = new Events(context, actors, faults);
        sequencer = new Sequencer(catalog, context, globals, actors, faults);
        shown = new ShownTime(context, globals);
        cosmetics = new Cosmetics(world, context, globals, shown);
        messenger = new Messenger(context, actors, recorder, readOnly, journal, faults, cosmetics, warnings);
        players = new Players(world, context, actors, readOnly, journal, faults, messenger);
        pools = new Pools(catalog, context, actors, factory, records, messenger);
        lifecycle = new Lifecycle(
                catalog,
                context,
                globals,
                actors,
                factory,
                pools,
                recorder,
                readOnly,
                subsystems,
                faults,
                cosmetics,
                players,
                sequencer);
        restorer = new Restorer(catalog, globals, actors, factory, records, recorder, readOnly, logs, lifecycle);
        rewinder = new Rewinder(
                catalog,
                context,
                globals,
                actors,
                history,
                logs,
                recorder,
                restorer,
                subsystems,
                messenger,
                players,
                warnings);
        levels = new Levels(world, catalog, context, recorder, readOnly, restorer, journal, messenger, players, faults);
        tasks = new DeferredTasks(context, recorder, journal);

        interpolator = new Interpolator(catalog, context, actors, records, recorder, readOnly, restorer, logs, shown);
        stepper = new Stepper(
                context,
                globals,
                actors,
                recorder,
                readOnly,
                restorer,
                journal,
                rewinder,
                lifecycle,
                pools,
                players,
                levels,
                messenger,
                notifier,
                sequencer,
                subsystems,
                interpolator,
                faults,
                warnings);
        catalog.ropes().setHolder(this);
    }

    public static Kernel of(World world) {
        return WorldBridge.INSTANCE.kernelOf(world);
    }

    public Overwrite newOverwrite() {
        return new Overwrite(actors, restorer, subsystems);
    }

    @Override
    public void changed(ActorEntry actor) {
        notifier.changed(actor);
    }

    @Override
    public boolean captureFailed(ActorEntry actor, RuntimeException cause) {
        return faults.containLater(actor, cause);
    }

    @Override
    public void spawnUndone(ActorEntry actor) {
        lifecycle.discard(actor);
    }

    @Override
    public void showWords(Consumer<int[]> marker) {
        for (ActorEntry actor : actors.all().toList()) {
            marker.accept(actor.record);
            marker.accept(actor.notifiedRecord);
        }
        logs.showHandles(marker);
        interpolator.showWords(marker);
    }

    private void endDying() {
        lifecycle.endDying();
    }
}
