package dev.madang.animation;

import dev.madang.animation.internal.graph.ParameterValues;
import dev.madang.state.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the simulation knows of an animation: its length, whether it loops, and its events. It needs no keyframes or
 * images, so a server can do without. Keep it in a {@code static final} field, or in a graph that is. Immutable.
 *
 * <pre>{@code
 * static final Clip RUN = Clip.looping("runner.run", 0.4f);
 * static final Clip JUMP = Clip.once("runner.jump", 0.1f);
 * }</pre>
 */
public final class Clip extends Playable {
    private static final float SHORTEST = 0.001f;

    /** Something that happens some seconds into a clip, and on each loop of it. */
    public record Event(float seconds, Name name) {}

    private final float seconds;
    private final boolean looping;
    private final String motion;
    private final List<Event> events;
    private final @Nullable Supplier<Motion> ownMotion;
    private final BlendTree tree;

    private Clip(
            String name,
            float seconds,
            boolean looping,
            String motion,
            @Nullable Supplier<Motion> ownMotion,
            List<Event> events) {
        super(name);
        if (!(seconds >= SHORTEST && Float.isFinite(seconds))) {
            throw new IllegalArgumentException(
                    "The clip \"" + name + "\" must last a finite time from 0.001 seconds, not " + seconds);
        }
        this.seconds = seconds;
        this.looping = looping;
        this.motion = motion;
        this.ownMotion = ownMotion;
        this.events = List.copyOf(events);
        tree = BlendTree.only(this);
    }

    /**
     * Returns a clip that holds its last frame. The name must be unique in the game.
     *
     * @throws IllegalArgumentException unless the seconds are finite and at least 0.001
     */
    public static Clip once(String name, float seconds) {
        return new Clip(name, seconds, false, name, null, List.of());
    }

    /**
     * Returns a clip that goes round and round. The name must be unique in the game.
     *
     * @throws IllegalArgumentException unless the seconds are finite and at least 0.001
     */
    public static Clip looping(String name, float seconds) {
        return new Clip(name, seconds, true, name, null, List.of());
    }

    /**
     * Returns this clip with one more event, which a {@link ClipListener} hears.
     *
     * @throws IllegalArgumentException if the time is outside the clip
     */
    public Clip withEvent(float atSeconds, Name event) {
        if (!(atSeconds >= 0 && atSeconds <= seconds)) {
            throw new IllegalArgumentException("The event \"" + event + "\" is at " + atSeconds
                    + " seconds, but the clip \"" + this + "\" runs from 0 to " + seconds);
        }
        List<Event> more = new ArrayList<>(events);
        more.add(new Event(atSeconds, event));
        more.sort(Comparator.comparingDouble(Event::seconds));
        return new Clip(toString(), seconds, looping, motion, ownMotion, more);
    }

    /** Returns this clip drawn by a motion with another name than its own, as when two models each have a "Walk". */
    public Clip withMotion(String motion) {
        return new Clip(toString(), seconds, looping, motion, null, events);
    }

    /**
     * Returns this clip drawn by a motion of its own on any model with the same bone names, whatever motions that has.
     *
     * @param motion is asked now for the motion's name, and then each time that a view draws the clip
     */
    public Clip drawnBy(Supplier<Motion> motion) {
        return new Clip(toString(), seconds, looping, motion.get().name(), motion, events);
    }

    /** Returns how long one run through it takes at a speed of 1. */
    public float seconds() {
        return seconds;
    }

    /** Tells whether it starts again at its end, and does not hold its last frame. */
    public boolean isLooping() {
        return looping;
    }

    /** Returns the name of the {@link Motion} that draws this clip. It is stretched to the clip's length. */
    public String motion() {
        return motion;
    }

    /** Returns the events in order of time. */
    public List<Event> events() {
        return events;
    }

    @Override
    public int fingerprint() {
        int hash = Objects.hash(seconds, looping);
        for (Event event : events) {
            hash = Objects.hash(hash, event.seconds, event.name);
        }
        return hash;
    }

    boolean bringsMotion() {
        return ownMotion != null;
    }

    @Nullable
    Motion motionAmong(Function<String, @Nullable Motion> motions) {
        return ownMotion != null ? ownMotion.get() : motions.apply(motion);
    }

    /** Returns how far through this clip it is after some cycles, from 0 to 1. */
    float progressAfter(double cycles) {
        return (float) (looping ? Math.max(0, cycles - Math.floor(cycles + Playhead.TOLERANCE)) : Math.min(1, cycles));
    }

    @Override
    int layer() {
        return 0;
    }

    @Override
    BlendTree tree() {
        return tree;
    }

    @Override
    float speed(ParameterValues values) {
        return 1;
    }
}
