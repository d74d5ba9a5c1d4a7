package dev.madang.world;

import dev.madang.internal.engine.SnapshotRate;

/** The moment at which each actor is seen, which the tick count alone does not tell. It is not state. */
final class ShownTime {
    private final World world;
    /** How far the picture is from the step before to the last one; 1 outside drawing. */
    float fraction = 1;

    private long lastTick;
    /** Which way the last step took time: on, back, or nowhere in a pause. */
    private int direction;
    /** The tick at which a client shows the actors that it interpolates; NaN in any other world. */
    double remote = Double.NaN;

    private double remoteBefore;

    ShownTime(World world) {
        this.world = world;
    }

    void stepped() {
        direction = Long.signum(world.tick() - lastTick);
        lastTick = world.tick();
    }

    void setRemote(double tick) {
        remoteBefore = Double.isNaN(remote) ? tick : remote;
        remote = tick;
    }

    double of(Actor actor) {
        if (Double.isNaN(remote) || world.simulates(actor)) {
            return world.tick() - (1.0 - fraction) * direction;
        }
        int delay = SnapshotRate.extraDelay(
                world.tickRate(), actor.stateClass().networked().frequency());
        return remote - (1.0 - fraction) * (remote - remoteBefore) - delay;
    }
}
