package dev.madang.internal.kernel;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.actors.ActorList;
import dev.madang.internal.actors.Part;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.StateClass;
import dev.madang.world.Actor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a world is doing at this moment, which decides what a call into it means. None of it is state. */
public final class StepContext {
    private final ActorIndex actors;
    private final boolean authority;
    private final int tickRate;
    private final float deltaTime;
    private final Runnable afterEvent;
    private Phase phase = Phase.IDLE;
    private boolean resimulating;
    private long steps;

    /** An int is cheaper to store for each actor that ticks than a reference is. */
    private int runningSlot = -1;

    /** {@code afterEvent} ends the actors that code outside a tick has despawned. */
    StepContext(ActorIndex actors, int tickRate, boolean authority, Runnable afterEvent) {
        if (tickRate < 1 || tickRate > 1000) {
            throw new IllegalArgumentException("The tick rate must be from 1 to 1,000, but is " + tickRate);
        }
        this.actors = actors;
        this.tickRate = tickRate;
        this.authority = authority;
        this.afterEvent = afterEvent;
        deltaTime = 1f / tickRate;
    }

    public boolean hasAuthority() {
        return authority;
    }

    public int tickRate() {
        return tickRate;
    }

    public float deltaTime() {
        return deltaTime;
    }

    /** Rounds to the nearest tick, and to at least one if the time is positive. */
    public long ticksIn(float seconds) {
        if (!(seconds >= 0 && seconds < 1e12f)) {
            throw new IllegalArgumentException("A time must be finite and from 0, not " + seconds + " seconds");
        }
        return Math.max(seconds > 0 ? 1 : 0, Math.round((double) seconds * tickRate));
    }

    public Phase phase() {
        return phase;
    }

    public void setPhase(Phase phase) {
        this.phase = phase;
    }

    public boolean isPresenting() {
        return phase == Phase.PRESENTING;
    }

    /** Tells whether the step has run before, so that nothing is sent and no callback runs. */
    public boolean isResimulating() {
        return resimulating;
    }

    public void setResimulating(boolean resimulating) {
        this.resimulating = resimulating;
    }

    /** Returns how many steps have begun, re-simulated ones too. */
    public long steps() {
        return steps;
    }

    void countStep() {
        steps++;
    }

    /** Returns the actor whose code is running, or null. */
    public @Nullable ActorEntry running() {
        return actors.inSlot(runningSlot);
    }

    /** Returns that actor's slot, or -1. */
    public int runningSlot() {
        return runningSlot;
    }

    public void setRunningSlot(int slot) {
        runningSlot = slot;
    }

    /** Tells whether this process simulates an actor, so that writes to it last. */
    public boolean simulates(ActorEntry actor) {
        return authority || actor.predictedHere || actor.clientLocal;
    }

    /** Tells whether this process runs the hooks of an actor or component. */
    public boolean runs(Part part) {
        ActorEntry actor = part.actor();
        return authority
                || actor.clientLocal
                || (actor.predictedHere
                        && actor.predictedAs != Recipient.EXTRAPOLATOR
                        && isPredictable(part.stateClass()));
    }

    /** Tells whether a client that predicts an actor runs the hooks of a part of this class. */
    public boolean isPredictable(StateClass type) {
        return type.isPredicted() || (actors.isWholeWorldPredicted() && !type.isServerOnly() && !type.isClientLocal());
    }

    /** Hands an actor to game code, which may then write to it; null if that code must not see it. */
    public @Nullable Actor reach(@Nullable ActorEntry actor) {
        if (actor == null || !actor.isAlive() || (actor.clientLocal && phase.simulates())) {
            return null;
        }
        actor.touch();
        return actor.actor;
    }

    public @Nullable Actor reach(long id) {
        return reach(actors.find(id));
    }

    /** Hands over those of a list that game code may see. */
    public <T> List<T> reachAll(ActorList list, Class<T> type) {
        List<T> reached = new ArrayList<>(list.size());
        for (int i = 0; i < list.size(); i++) {
            Actor actor = reach(list.get(i));
            if (actor != null) {
                reached.add(type.cast(actor));
            }
        }
        return Collections.unmodifiableList(reached);
    }

    /** Runs game code as part of the simulation. Outside a step, what it despawns is gone when it returns. */
    public void simulate(@Nullable ActorEntry running, Runnable code) {
        simulate(running, code, Runnable::run);
    }

    /** Takes the code's argument apart from it, so that a hot caller need not allocate a lambda. */
    public <T> void simulate(@Nullable ActorEntry running, T argument, Consumer<T> code) {
        Phase outerPhase = phase;
        int outerSlot = runningSlot;
        phase = outerPhase == Phase.IDLE ? Phase.EVENT : outerPhase;
        runningSlot = running == null ? -1 : running.slot;
        try {
            if (running != null) {
                running.touch();
            }
            code.accept(argument);
            if (outerPhase == Phase.IDLE) {
                afterEvent.run();
            }
        } finally {
            phase = outerPhase;
            runningSlot = outerSlot;
        }
    }
}
