package dev.madang.internal.engine;

import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.StateClass;

/** Runs code outside the simulation, such as views, and undoes what it writes. */
public interface Presenter {

    /**
     * Runs code that sees every smooth field a fraction of the way from the step before to the last one. What it writes
     * to state is undone.
     */
    void present(float fraction, Runnable drawing);

    /** Runs code whose writes to state are undone. */
    void readOnly(Runnable reader);

    /** Says, before each step, at which tick the actors that are not predicted stand. Client only. */
    void setShownTick(double tick);

    /** Returns that tick, or NaN if none was given. */
    double shownTick();

    /** Inside {@link #readOnly}: shows an actor as a view has it, whether or not it exists, until that call returns. */
    void pose(int[] view, Recipient viewer);

    /** Inside {@link #readOnly}: gives an actor a default component of a class if it has none, until that call returns. */
    void lend(long actorId, StateClass component);
}
