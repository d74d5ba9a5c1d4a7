package dev.madang.animation;

import dev.madang.animation.internal.events.DueEvent;
import dev.madang.animation.internal.events.EventLead;
import dev.madang.animation.internal.graph.AnimationErrors;
import dev.madang.animation.internal.graph.ParameterValues;
import dev.madang.animation.internal.posing.BoneMask;
import dev.madang.animation.internal.posing.PoseMixer;
import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.record.PartOfPose;
import dev.madang.state.ClientLocal;
import dev.madang.state.Replicated;
import dev.madang.state.StateList;
import dev.madang.world.Component;
import dev.madang.world.Timer;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A component that plays clips: a {@link ClipPlayer} or an {@link Animator}. It runs wherever its actor is simulated,
 * so it is predicted with a pawn. In a view it gives the moment being drawn, between ticks and on any client. Use it on
 * the world's thread.
 */
@PartOfPose
public abstract sealed class Animated extends Component permits ClipPlayer, Animator {
    /** Past this many clips fading at once in a layer, the faintest is dropped. */
    private static final int MAX_PLAYHEADS = 8;

    private static final double MAX_CYCLES_PER_SECOND = 1000;

    /** Those of all layers, oldest first. Each fades in over the older ones of its layer. */
    @Replicated
    final StateList<Playhead> playheads = new StateList<>();

    @Replicated
    private float speed = 1;

    Animated() {
        Subsystem.link(this, animated -> ((Animated) animated).findSubsystem());
    }

    /**
     * Sets a pose to what is playing, with blends, cross-fades and layers applied. It allocates nothing once that pose
     * has been through it.
     *
     * @param motions finds the motion with a {@linkplain Clip#motion name}; one that it lacks is an error. It is not
     *     asked for a clip that brings its own.
     * @throws IllegalArgumentException if a clip's motion is not found, or does not fit the pose's skeleton
     */
    public final void pose(Pose pose, Function<String, @Nullable Motion> motions) {
        double tick = shownTick();
        PoseMixer mixer = pose.mixFromRest();
        for (int layer = 0; layer < layers(); layer++) {
            float layerWeight = weightOf(layer);
            mixer.beginLayer();
            double left = layerWeight > 0 ? 1 : 0;
            for (int i = newest(layer); i >= 0 && left > 0; i = newestBefore(i, layer)) {
                double weight = left * playheads.get(i).weightAt(tick);
                left -= weight;
                mix(playheads.get(i), tick, weight, mixer, motions);
            }
            mixer.endLayer(maskOf(layer), layerWeight);
        }
    }

    /**
     * Returns the leading clip, or null if there is none: the one played last on the base layer, even while it fades
     * in, or the heaviest of a blend tree.
     */
    public final @Nullable Clip clip() {
        int newest = newest(0);
        BlendTree tree =
                newest < 0 ? BlendTree.EMPTY : playheads.get(newest).source().tree();
        return tree.size() == 0 ? null : tree.clip(tree.leader(values()));
    }

    /** Tells whether any clip that is playing brings its own motion, and so can pose a model that has none. */
    public final boolean bringsMotions() {
        for (int i = 0; i < playheads.size(); i++) {
            BlendTree tree = playheads.get(i).source().tree();
            for (int clip = 0; clip < tree.size(); clip++) {
                if (tree.clip(clip).bringsMotion()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the time in the leading clip, from 0 to its length: it wraps if the clip loops, and else stops. */
    public final float seconds() {
        Clip clip = clip();
        return clip == null ? 0 : clip.seconds() * clip.progressAfter(cyclesNow());
    }

    /** Tells whether the leading clip has reached its end, which a looping one never does, or there is none. */
    public final boolean isFinished() {
        Clip clip = clip();
        return clip == null || (!clip.isLooping() && cyclesNow() + Playhead.TOLERANCE >= 1);
    }

    /** Returns how fast clips run, where 1 is as they were made. That is the default. */
    public final float speed() {
        return speed;
    }

    /**
     * Sets how fast clips run: 1 is as made, and 0 holds them. Cross-fades keep their length.
     *
     * @throws IllegalArgumentException if the speed is negative or not finite
     */
    public final void setSpeed(float speed) {
        this.speed = AnimationErrors.requireNonNegative("A speed", speed);
    }

    @Override
    protected final void beginPlay() {
        playheads.replaceAll(playhead -> playhead.entered().equals(Timer.OVER)
                ? Playhead.begin(playhead.source(), world().tick(), 0, Playhead.DIRECT, 0, rateOf(playhead.source()))
                : playhead);
        if (isClientLocal()) {
            actor().add(new AnimationSystem.LocalDriver(this));
        }
    }

    private @Nullable Subsystem findSubsystem() {
        return isClientLocal() ? null : AnimationSystem.of(world()).track(actor());
    }

    abstract int layers();

    abstract float weightOf(int layer);

    abstract BoneMask maskOf(int layer);

    abstract ParameterValues values();

    /** Takes the transitions that are due in a tick, and calls {@code touch} before it changes anything. */
    abstract void takeTransitions(long tick, Runnable touch);

    /** Lets one tick pass, and lists the events in it. It calls {@code touch} before it changes anything. */
    final void advance(long tick, Runnable touch, List<DueEvent> events) {
        for (int i = 0; i < playheads.size(); i++) {
            Playhead playhead = playheads.get(i);
            float rate = rateOf(playhead.source());
            if (rate != playhead.rate() && playhead.runsIn(tick)) {
                touch.run();
                playheads.set(i, playhead.withRate(tick - 1, rate));
            }
        }
        for (int layer = 0; layer < layers(); layer++) {
            dropCovered(layer, tick, touch);
            int newest = newest(layer);
            if (newest >= 0) {
                listEvents(newest, tick, touch, events);
            }
        }
        takeTransitions(tick, touch);
    }

    /** Has something play from the spawn on. It is for constructors, which have no world. */
    final void startWith(Playable source) {
        playheads.add(new Playhead(source, Timer.OVER, 0, Playhead.DIRECT, Timer.OVER, 0, 0, null));
    }

    /** Begins a run, from some cycles into it. */
    final void enter(Playable source, float fadeSeconds, int transition, double cycles) {
        double ticks = (double) AnimationErrors.requireNonNegative("A fade", fadeSeconds) * world().tickRate();
        int fadeTicks = (int) Math.min(Integer.MAX_VALUE, Math.max(ticks > 0 ? 1 : 0, Math.round(ticks)));
        if (fadeTicks == 0) {
            playheads.removeIf(playhead -> playhead.source().layer() == source.layer());
        } else {
            makeRoom(source.layer(), (double) world().tick());
        }
        playheads.add(Playhead.begin(source, world().tick(), fadeTicks, transition, cycles, rateOf(source)));
    }

    /** Returns the index of the playhead that a layer began last, or -1. */
    final int newest(int layer) {
        return newestBefore(playheads.size(), layer);
    }

    final int newestBefore(int index, int layer) {
        int at = Math.max(-1, index - 1);
        while (at >= 0 && playheads.get(at).source().layer() != layer) {
            at--;
        }
        return at;
    }

    final double shownTick() {
        return world().shownTick(actor());
    }

    /** The lead is followed even in a layer with no weight, so that what passed unheard is not made up for later. */
    private void listEvents(int index, long tick, Runnable touch, List<DueEvent> events) {
        Playhead playhead = playheads.get(index);
        BlendTree tree = playhead.source().tree();
        if (tree.events.names.isEmpty() || !playhead.runsIn(tick)) {
            return;
        }
        EventLead before = EventLead.SINGLE_CLIP;
        EventLead now = EventLead.SINGLE_CLIP;
        if (tree.size() > 1) {
            int leader = tree.leader(values());
            EventLead kept = playhead.lead();
            before = kept != null ? kept : EventLead.first(leader);
            now = before.clip() == leader ? before : tree.events.changeLeader(before, leader, playhead, tick);
            if (kept == null || kept.clip() != leader) {
                touch.run();
                playheads.set(index, playhead.withLead(now));
            }
        }
        if (weightOf(playhead.source().layer()) > 0) {
            tree.events.listEvents(playhead, before, now, tick, events);
        }
    }

    private double cyclesNow() {
        return playheads.get(newest(0)).cyclesAt(shownTick());
    }

    private float rateOf(Playable source) {
        double perSecond =
                (double) speed * source.speed(values()) / source.tree().seconds(values());
        return (float) (Math.min(perSecond, MAX_CYCLES_PER_SECOND) / world().tickRate());
    }

    /** It never drops the oldest, under which there is only the pose at rest. */
    private void makeRoom(int layer, double tick) {
        int count = 1;
        int faintest = newest(layer);
        for (int i = faintest; newestBefore(i, layer) >= 0; i = newestBefore(i, layer)) {
            count++;
            if (playheads.get(i).weightAt(tick) < playheads.get(faintest).weightAt(tick)) {
                faintest = i;
            }
        }
        if (count >= MAX_PLAYHEADS) {
            playheads.remove(faintest);
        }
    }

    /** A view draws from the tick before, so a clip stays until the fade over it was complete by then. */
    private void dropCovered(int layer, long tick, Runnable touch) {
        boolean covered = false;
        for (int i = newest(layer); i >= 0; i = newestBefore(i, layer)) {
            if (covered) {
                touch.run();
                playheads.remove(i);
            } else {
                covered = playheads.get(i).weightAt(tick - 1.0) >= 1;
            }
        }
    }

    private void mix(
            Playhead playhead,
            double tick,
            double weight,
            PoseMixer mixer,
            Function<String, @Nullable Motion> motions) {
        BlendTree tree = playhead.source().tree();
        double total = tree.totalInfluence(values());
        for (int i = 0; i < tree.size(); i++) {
            double share = weight * tree.influence(i, values()) / total;
            if (share > 0) {
                Clip clip = tree.clip(i);
                Motion motion = clip.motionAmong(motions);
                if (motion == null) {
                    throw new IllegalArgumentException(this + " plays the clip \"" + clip
                            + "\", but there is no motion \"" + clip.motion() + "\"");
                }
                float seconds = motion.seconds() * clip.progressAfter(playhead.cyclesAt(tick));
                motion.sample(mixer.skeleton(), seconds, mixer.beginMotion());
                mixer.endMotion(share);
            }
        }
    }

    private boolean isClientLocal() {
        return actor().getClass().isAnnotationPresent(ClientLocal.class);
    }
}
