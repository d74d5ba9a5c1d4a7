package dev.madang.internal.interpolation;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.engine.SnapshotRate;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.record.EarlierPose;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;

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

    /** By id, the actors that are on their way between the past and the present: in the step before, and in the last one. */
    final Long2ObjectLinkedOpenHashMap<EarlierPose[]> earlier = new Long2ObjectLinkedOpenHashMap<>();

    /** By id, how many ticks back the running code sees an actor. It is empty outside views and lag compensation. */
    private final Long2DoubleOpenHashMap seenBehind = new Long2DoubleOpenHashMap();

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

    /** Has an actor drawn between two earlier poses, until {@link #drawOnTime}. */
    public void drawEarlier(long id, EarlierPose before, EarlierPose now) {
        earlier.put(id, new EarlierPose[] {before, now});
    }

    public void drawOnTime(long id) {
        earlier.remove(id);
    }

    /** Returns how many ticks behind the world's time an actor is drawn, if it is on its way between past and present; else 0. */
    public double behind(long id) {
        EarlierPose[] poses = earlier.get(id);
        return poses == null ? 0 : poses[1].ticksBehind();
    }

    /** Has the running code see an actor some ticks back, and returns how far it did until now. */
    public double setSeenBehind(long id, double ticks) {
        return ticks == 0 ? seenBehind.remove(id) : seenBehind.put(id, ticks);
    }

    public double of(ActorEntry actor) {
        if (seenBehind.containsKey(actor.id)) {
            return globals.tick - (1.0 - fraction) * direction - seenBehind.get(actor.id);
        }
        if (Double.isNaN(remote) || context.simulates(actor)) {
            return globals.tick - (1.0 - fraction) * direction;
        }
        int delay = SnapshotRate.extraDelay(
                context.tickRate(), actor.stateClass().networked().frequency());
        return remote - (1.0 - fraction) * (remote - remoteBefore) - delay;
    }
}
