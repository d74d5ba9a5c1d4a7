package dev.madang.world;

import dev.madang.internal.engine.StepInput;
import dev.madang.internal.engine.Subsystem;
import java.util.List;

/** The order of a step. */
final class Stepper {
    private final World world;

    Stepper(World world) {
        this.world = world;
    }

    void step() {
        world.debug.age();
        world.faults.expelCondemned();
        world.players.tendSeats();
        world.messenger.deliverToServer();
        List<StepInput.Input> inputs = world.players.poll();
        world.journal.beginTick(inputs);
        world.rewinder.beginStep();
        simulate(inputs);
        StepInput.Edit rewound = world.rewinder.hasWork() ? world.journal.outcomeOf(world.rewinder::perform) : null;
        world.recorder.endStep();
        if (!world.resimulating) {
            world.journal.stepped(inputs, rewound);
            world.picture.stepped();
            present();
            world.pools.cool();
        }
    }

    /** Runs a step again from what came into it. Nothing is sent, and no callback runs. */
    void replay(StepInput step) {
        world.resimulating = true;
        try {
            step.before().forEach(this::replay);
            simulate(step.inputs());
            if (step.rewound() != null) {
                replay(step.rewound());
            }
            world.recorder.endStep();
        } finally {
            world.resimulating = false;
            world.lifecycle.forgetRolledBack();
            world.notifier.forget();
            world.pools.cool();
        }
    }

    private void replay(StepInput.Event event) {
        if (event instanceof StepInput.Join join) {
            world.players.replay(join);
        } else if (event instanceof StepInput.LevelChange) {
            world.levels.replayChange();
        } else if (event instanceof StepInput.Leave leave) {
            world.players.leave(leave.playerId());
        } else if (event instanceof StepInput.Message message) {
            world.messenger.deliver(message.actorId(), message.value(), message.route());
        } else if (event instanceof StepInput.Edit edit) {
            edit.removed().forEach(world.restorer::remove);
            edit.records().forEach(world.restorer::set);
            world.globals.set(edit.globals());
        }
    }

    private void simulate(List<StepInput.Input> inputs) {
        world.steps++;
        world.actors.tidy();
        if (world.globals.paused) {
            return;
        }
        // Taking the count now leaves this tick's spawns to the next.
        ActorList ticking = world.actors.ticking().settled();
        int count = ticking.size();
        world.globals.tick++;
        world.phase = Phase.TICK;
        try {
            world.subsystems.all().forEach(Subsystem::beforeInputs);
            world.players.control(inputs);
            tickActors(ticking, count);
            world.sequencer.tick(false);
            world.runningSlot = -1;
            world.subsystems.all().forEach(Subsystem::afterActors);
            world.lifecycle.endDying();
        } finally {
            world.phase = Phase.IDLE;
            world.runningSlot = -1;
        }
    }

    private void tickActors(ActorList ticking, int count) {
        for (int i = 0; i < count; i++) {
            Actor actor = ticking.get(i);
            if (actor.life != Actor.Life.ALIVE || !actor.inTickList) {
                continue;
            }
            world.runningSlot = actor.slot;
            try {
                tick(actor);
            } catch (RuntimeException | StackOverflowError e) {
                if (!world.faults.contain(actor, e)) {
                    throw e;
                }
            }
        }
    }

    private static void tick(Actor actor) {
        Component[] components = actor.components;
        if (actor.runsTick) {
            actor.tick();
        }
        for (Component component : components) {
            if (component.runsTick && component.attached && component.isEnabled() && actor.isAlive()) {
                component.tick();
            }
        }
    }

    /** Runs what follows a tick but is outside the simulation. */
    private void present() {
        if (world.notifier.hasWork() || world.messenger.hasWorkForPlayer()) {
            world.recorder.readOnlyAfterStep(
                    () -> {
                        world.notifier.notifyChanges();
                        world.messenger.deliverToPlayer();
                    },
                    write -> world.warnings.once(
                            "callback",
                            "Undid a write by a change callback, or a Client or Cosmetic RPC (" + write + "); they are"
                                    + " for what players see and hear, so keep what they set in transient fields"));
        }
        if (world.actors.hasClientLocal() && !world.globals.paused) {
            ActorList local = world.actors.tickingLocally().settled();
            world.recorder.readOnly(
                    () -> {
                        tickActors(local, local.size());
                        world.sequencer.tick(true);
                    },
                    null);
        }
    }
}
