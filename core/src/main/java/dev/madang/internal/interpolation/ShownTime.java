package dev.madang.internal.interpolation;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.kernel.StepContext;

/** The moment at which each actor is seen, which the tick count alone does not tell. It is not state. */
public final class ShownTime {
    private final StepContext context;
    private final Globals globals;
    /** How far the picture is from the step before to the last one; 1 outside drawing. */
    float fraction = 1;

    private long lastTick;
    /** Which way the last step took time: on, back, or nowhere in a pause. */
    private int direction;
    /** The tick at which a client shows the actors that it interpolates; NaN in any other world. */
    private double remote = Double.NaN;

    private double remoteBefore;

    public ShownTime(StepContext context, Globals globals) {
        this.context = context;
        this.globals = globals;
    }

    void stepped() {
        direction = Long.signum(globals.tick - lastTick);
        lastTick = globals.tick;
    }

    public double remote() {
        return remote;
    }

    public void setRemote(double tick) {
        remoteBefore = Double.isNaN(remote) ? tick : remote;
        remote = tick;
    }

    public double of(ActorEntry actor) {
        if (Double.isNaN(remote) || context.simulates(actor)) {
            return globals.tick - (1.0 - fraction) * direction;
        }
        int delay = SnapshotRate.extraDelay(
                context.tickRate(), actor.stateClass().networked().frequency());
        return remote - (1.0 - fraction) * (remote - remoteBefore) - delay;
    }
}
