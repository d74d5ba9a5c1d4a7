package dev.madang.internal.engine;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ComponentEntry;
import dev.madang.internal.kernel.Kernel;
import dev.madang.internal.record.EarlierPose;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.world.Component;

/** Runs code outside the simulation, such as views, and undoes what it writes. */
public final class Presenter {
    private final Kernel kernel;

    Presenter(Kernel kernel) {
        this.kernel = kernel;
    }

    /**
     * Runs code that sees every smooth field a fraction of the way from the step before to the last one. What it writes
     * to state is undone.
     */
    public void present(float fraction, Runnable drawing) {
        kernel.interpolator.present(fraction, drawing);
    }

    /** Runs code whose writes to state are undone. */
    public void readOnly(Runnable reader) {
        kernel.readOnly.run(reader, null);
    }

    /** Says, before each step, at which tick the actors that are not predicted stand. Client only. */
    public void setShownTick(double tick) {
        kernel.shown.setRemote(tick);
    }

    /** Returns that tick, or NaN if none was given. */
    public double shownTick() {
        return kernel.shown.remote();
    }

    /** Hides the jump from what was drawn of an actor to what is drawn now. Neither record may change. Client only. */
    public void ease(int[] before, int[] after) {
        kernel.interpolator.ease(before, after);
    }

    /** Has an actor drawn between two earlier poses, that of the step before and that of the last. Client only. */
    public void drawEarlier(long id, EarlierPose before, EarlierPose now) {
        kernel.shown.drawEarlier(id, before, now);
    }

    /** Undoes {@link #drawEarlier}. */
    public void drawOnTime(long id) {
        kernel.shown.drawOnTime(id);
    }

    /** Returns a record with the transform that an actor is drawn with at the end of this step; none if it is gone. */
    public int[] drawn(long id) {
        ActorEntry actor = kernel.actors.find(id);
        return actor == null ? Records.NONE : kernel.interpolator.drawn(actor);
    }

    /** Inside {@link #readOnly}: shows an actor as a projection has it, whether or not it exists, until that call returns. */
    public void pose(int[] projection, Recipient recipient) {
        kernel.restorer.pose(projection, recipient);
    }

    /** Inside {@link #readOnly}: gives an actor a default component of a class if it has none, until that call returns. */
    public void lend(long actorId, StateClass component) {
        ActorEntry actor = kernel.actors.find(actorId);
        if (actor != null && actor.actor.find(component.type()) == null) {
            actor.attach(ComponentEntry.of((Component) component.instantiate()));
        }
    }
}
