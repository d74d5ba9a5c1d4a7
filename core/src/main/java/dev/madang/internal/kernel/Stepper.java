package dev.madang.internal.kernel;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.actors.Life;
import dev.madang.internal.actors.Lifecycle;
import dev.madang.internal.actors.Pools;
import dev.madang.internal.capture.ReadOnlyScope;
import dev.madang.internal.capture.Recorder;
import dev.madang.internal.capture.Restorer;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.history.Journal;
import dev.madang.internal.history.Rewinder;
import dev.madang.internal.interpolation.Interpolator;
import dev.madang.internal.messages.ChangeNotifier;
import dev.madang.internal.messages.Messenger;
import dev.madang.internal.seating.Players;
import dev.madang.internal.sequence.Sequencer;
import java.util.List;

/** The order of a step. */
public final class Stepper {
    private final StepContext context;
    private final Globals globals;
    private final ActorIndex actors;
    private final Recorder recorder;
    private final ReadOnlyScope readOnly;
    private final Restorer restorer;
    private final Journal journal;
    private final Rewinder rewinder;
    private final Lifecycle lifecycle;
    private final Pools pools;
    private final Players players;
    private final Levels levels;
    private final Messenger messenger;
    private final ChangeNotifier notifier;
    private final Sequencer sequencer;
    private final Subsystems subsystems;
    private final Interpolator interpolator;
    private final Faults faults;
    private final Warnings warnings;

    Stepper(
            StepContext context,
            Globals globals,
            ActorIndex actors,
            Recorder recorder,
            ReadOnlyScope readOnly,
            Restorer restorer,
            Journal journal,
            Rewinder rewinder,
            Lifecycle lifecycle,
            Pools pools,
            Players players,
            Levels levels,
            Messenger messenger,
            ChangeNotifier notifier,
            Sequencer sequencer,
            Subsystems subsystems,
            Interpolator interpolator,
            Faults faults,
            Warnings warnings) {
        this.context = context;
        this.globals = globals;
        this.actors = actors;
        this.recorder = recorder;
        this.readOnly = readOnly;
        this.restorer = restorer;
        this.journal = journal;
        this.rewinder = rewinder;
        this.lifecycle = lifecycle;
        this.pools = pools;
        this.players = players;
        this.levels = levels;
        this.messenger = messenger;
        this.notifier = notifier;
        this.sequencer = sequencer;
        this.subsystems = subsystems;
        this.interpolator = interpolator;
        this.faults = faults;
        this.warnings = warnings;
    }

    public void step() {

        faults.expelCondemned();
        players.tendSeats();
        messenger.deliverToServer();
        List<StepInput.Input> inputs = players.inputs.next();
        journal.beginTick(inputs);
        rewinder.beginStep();
        simulate(inputs);
        StepInput.Edit rewound = null;
        if (rewinder.hasWork()) {
            recorder.scanNow();
            rewound = journal.outcomeOf(rewinder::perform);
        }
        recorder.endStep();
        if (!context.isResimulating()) {
            journal.stepped(inputs, rewound);
            interpolator.stepped();
            present();
            pools.cool();
        }
    }

    /** Runs a step again from what came into it. Nothing is sent, and no callback runs. */
    public void replay(StepInput step) {
        context.setResimulating(true);
        try {
            step.before().forEach(this::replay);
            simulate(step.inputs());
            if (step.rewound() != null) {
                replay(step.rewound());
            }
            recorder.endStep();
        } finally {
            context.setResimulating(false);
            lifecycle.forgetRolledBack();
            notifier.clearQueue();
            pools.cool();
        }
    }

    private void replay(StepInput.Event event) {
        if (event instanceof StepInput.Join join) {
            players.replay(join);
        } else if (event instanceof StepInput.LevelChange) {
            levels.replayChange();
        } else if (event instanceof StepInput.Leave leave) {
            players.leave(leave.playerId());
        } else if (event instanceof StepInput.Message message) {
            messenger.deliver(message.actorId(), message.value(), message.route());
        } else if (event instanceof StepInput.Edit edit) {
            edit.removed().forEach(restorer::remove);
            edit.records().forEach(restorer::set);
            globals.set(edit.globals());
        }
    }

    private void simulate(List<StepInput.Input> inputs) {
        context.countStep();
        actors.tidy();
        if (globals.paused) {
            return;
        }
        // Taking the count now leaves this tick's spawns to the next.
        ActorList ticking = actors.ticking().settled();
        int count = ticking.size();
        globals.tick++;
        context.setPhase(Phase.TICK);
        try {
            subsystems.all().forEach(Subsystem::beforeInputs);
            players.control(inputs);
            tickActors(ticking, count);
            sequencer.tick(false);
            context.setRunningSlot(-1);
            subsystems.all().forEach(Subsystem::afterActors);
            lifecycle.endDying();
        } finally {
            context.setPhase(Phase.IDLE);
            context.setRunningSlot(-1);
        }
    }

    private void tickActors(ActorList ticking, int count) {
        for (int i = 0; i < count; i++) {
            ticking.prefetch(i);
            ActorEntry actor = ticking.get(i);
            if (actor.life != Life.ALIVE || !actor.inTickList) {
                continue;
            }
            context.setRunningSlot(actor.slot);
            try {
                tick(actor);
            } catch (RuntimeException | StackOverflowError e) {
                if (!faults.contain(actor, e)) {
                    throw e;
                }
            }
        }
    }

    private static void tick(ActorEntry actor) {
        ComponentEntry[] components = actor.components;
        if (actor.runsTick) {
            HookBridge.INSTANCE.tick(actor.actor);
        }
        for (ComponentEntry component : components) {
            if (component.runsTick && component.attached && component.component.isEnabled() && actor.isAlive()) {
                HookBridge.INSTANCE.tick(component.component);
            }
        }
    }

    /** Runs what follows a tick but is outside the simulation. */
    private void present() {
        if (notifier.hasWork() || messenger.hasWorkForPlayer()) {
            readOnly.runAfterStep(
                    () -> {
                        notifier.notifyChanges();
                        messenger.deliverToPlayer();
                    },
                    write -> warnings.once(
                            "callback",
                            "Undid a write by a change callback, or a Client or Cosmetic RPC (" + write + "); they are"
                                    + " for what players see and hear, so keep what they set in transient fields"));
        }
        if (actors.hasClientLocal() && !globals.paused) {
            ActorList local = actors.tickingLocally().settled();
            readOnly.run(
                    () -> {
                        tickActors(local, local.size());
                        sequencer.tick(true);
                    },
                    null);
        }
    }
}
