package dev.madang.internal.replay;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.record.GlobalState;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.storage.ScratchWorld;
import dev.madang.internal.storage.StoredState;
import dev.madang.state.Route;
import dev.madang.world.Controller;
import dev.madang.world.Simulation;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A world without authority that is made to show stored states. None of its actors tick, so its rules do not matter. */
final class ReplayWorld {
    private static final int REMEMBERED_ACTORS = 256;

    final Simulation simulation;

    private final Engine engine;
    private final UnaryOperator<int[]> migration;
    private final Consumer<String> notes;
    /** The stored record that each actor was last set from. */
    private final Long2ObjectLinkedOpenHashMap<int[]> shown = new Long2ObjectLinkedOpenHashMap<>();
    /** A client hears of an explosion a little after it has predicted the end of the actor that sent it. */
    private final Long2ObjectLinkedOpenHashMap<int[]> lastGone = new Long2ObjectLinkedOpenHashMap<>();

    private boolean hasEffects;

    ReplayWorld(Simulation simulation, UnaryOperator<int[]> migration, Consumer<String> notes) {
        this.simulation = simulation;
        this.migration = migration;
        this.notes = notes;
        engine = Engine.of(simulation);
    }

    /** Tells whether callbacks or messages have run here. What they did is not state, so nothing can take it back. */
    boolean hasEffects() {
        return hasEffects;
    }

    /** Shows any state, with no callbacks. */
    void jumpTo(StoredState state) {
        for (long id : shown.keySet().toLongArray()) {
            removeIfGone(id, state);
        }
        state.records().forEach(this::set);
        engine.steps().skipCallbacks();
        setGlobals(state);
        step(state.globals());
    }

    /** Shows the state after the next step, as a client would. */
    void advanceTo(StoredState state, LongLinkedOpenHashSet changed, List<StepInput.Message> messages) {
        hasEffects = true;
        changed.forEach((long id) -> set(state.record(id)));
        setGlobals(state);
        messages.forEach(this::deliver);
        changed.forEach((long id) -> removeIfGone(id, state));
        step(state.globals());
    }

    private void set(int[] stored) {
        if (stored.length == 0 || Arrays.equals(shown.put(Records.id(stored), stored), stored)) {
            return;
        }
        int[] record = migration.apply(stored);
        if (!Records.exists(record)) {
            engine.client().remove(Records.id(stored));
            return;
        }
        try {
            engine.client().apply(record, Recipient.SERVER);
        } catch (RuntimeException e) {
            engine.client().remove(Records.id(stored));
            notes.accept("this build refuses a " + engine.catalog().byHash(Records.classHash(record)) + " (" + e + ")");
        }
    }

    private void removeIfGone(long id, StoredState state) {
        if (state.record(id).length == 0
                && shown.remove(id) != null
                && Records.exists(engine.state().lastRecord(id))) {
            lastGone.putAndMoveToLast(id, engine.state().flatRecord(id));
            if (lastGone.size() > REMEMBERED_ACTORS) {
                lastGone.removeFirst();
            }
            engine.client().remove(id);
        }
    }

    private void deliver(StepInput.Message message) {
        int[] gone =
                Records.exists(engine.state().lastRecord(message.actorId())) ? null : lastGone.get(message.actorId());
        engine.presenter().readOnly(() -> {
            if (gone != null) {
                engine.presenter().pose(gone, Recipient.SERVER);
            }
            if (message.route() != Route.SERVER) {
                engine.messages().deliver(message.actorId(), message.value(), message.route());
            }
        });
    }

    private void setGlobals(StoredState state) {
        engine.state().setGlobals(state.globals());
        long local = state.localPlayerId();
        engine.client()
                .setLocalPlayer(
                        ScratchWorld.isPlayer(engine.catalog(), engine.state().lastRecord(local)) ? local : 0,
                        Controller.IDLE);
    }

    /** A step runs callbacks and client-local actors, and gives drawing something to interpolate. It also counts a tick. */
    private void step(GlobalState globals) {
        TimeState pace = globals.time();
        engine.client().setTime(new TimeState(pace.tick() - (pace.paused() ? 0 : 1), pace.paused(), pace.timeScale()));
        simulation.step();
    }
}
