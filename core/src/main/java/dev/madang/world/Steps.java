package dev.madang.world;

import dev.madang.internal.sequence.SequenceNode;
import dev.madang.internal.sequence.SequenceOutline;
import dev.madang.internal.sequence.SequenceOutline.Kind;
import dev.madang.math.Easing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Lists the steps of a {@link Sequence}, which run one after another. It is good only inside the call that gave it. */
public final class Steps<T> {
    /** Sets something to a point along a tween. */
    public interface Tween<T> {
        /** Runs on each tick of the tween. The progress goes from 0 to 1, and past them if the easing overshoots. */
        void set(T target, float progress);
    }

    /** Hands out the places in a run where each step keeps its progress. */
    static final class Layout {
        final List<SequenceNode.Event> events = new ArrayList<>();

        int counters;
        int timers;
    }

    private final Class<T> type;
    private final Layout layout;
    private final List<SequenceNode> nodes = new ArrayList<>();
    private final List<SequenceOutline> outlines = new ArrayList<>();

    private Steps(Class<T> type, Layout layout) {
        this.type = type;
        this.layout = layout;
    }

    /** A series of steps, as they run and as a file knows them. */
    record Built(SequenceNode node, SequenceOutline outline) {}

    static <T> Built build(Class<T> type, Layout layout, Consumer<Steps<T>> body) {
        Steps<T> steps = new Steps<>(type, layout);
        body.accept(steps);
        return new Built(
                new SequenceNode.Series(layout.counters++, List.copyOf(steps.nodes)),
                new SequenceOutline(Kind.SERIES, "", List.copyOf(steps.outlines)));
    }

    /** Runs code, and goes straight on to the next step in the same tick. */
    public Steps<T> run(Consumer<? super T> action) {
        return add(Kind.RUN, "", new SequenceNode.Action(target -> action.accept(type.cast(target))));
    }

    /** Adds steps that are declared elsewhere, so that sequences can share them. */
    public Steps<T> then(Consumer<Steps<T>> shared) {
        shared.accept(this);
        return this;
    }

    /**
     * Waits for a number of ticks; 0 goes on at once.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public Steps<T> waitTicks(int ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("Cannot wait " + ticks + " ticks");
        }
        return add(
                Kind.WAIT,
                ticks + " ticks",
                new SequenceNode.Wait(layout.timers++, target -> target.world().tick() + ticks));
    }

    /** Waits to the nearest tick, and at least one if the time is positive. */
    public Steps<T> waitSeconds(float seconds) {
        return waitSeconds(bitsOf(seconds), target -> seconds);
    }

    /** Waits for a time that is worked out when the wait begins. */
    public Steps<T> waitSeconds(ToDoubleFunction<? super T> seconds) {
        return waitSeconds("", seconds);
    }

    private Steps<T> waitSeconds(String detail, ToDoubleFunction<? super T> seconds) {
        return add(
                Kind.WAIT,
                detail,
                new SequenceNode.Wait(
                        layout.timers++,
                        target -> target.world()
                                .timer((float) seconds.applyAsDouble(type.cast(target)))
                                .endTick()));
    }

    /** Tests a condition at once, and then on each tick until it holds. */
    public Steps<T> waitUntil(Predicate<? super T> condition) {
        return add(Kind.UNTIL, "", new SequenceNode.Until(on(condition)));
    }

    /** Waits until an event of a class is published, and goes on when sequences next run. */
    public Steps<T> waitFor(Class<?> event) {
        return waitFor(event, (target, published) -> true);
    }

    /** Waits for an event that {@code accept} returns true for. That is also the place to keep what it says. */
    public <E> Steps<T> waitFor(Class<E> event, BiPredicate<? super T, ? super E> accept) {
        SequenceNode.Event node = new SequenceNode.Event(
                layout.counters++,
                event,
                (target, published) ->
                        event.isInstance(published) && accept.test(type.cast(target), event.cast(published)));
        layout.events.add(node);
        return add(Kind.EVENT, event.getSimpleName(), node);
    }

    /** Calls {@code tween} at once and then on each tick, with an eased progress that goes from 0 to exactly 1. */
    public Steps<T> tween(float seconds, Easing easing, Tween<? super T> tween) {
        return add(
                Kind.TWEEN,
                bitsOf(seconds),
                new SequenceNode.Tweening(
                        layout.timers++, seconds, (target, t) -> tween.set(type.cast(target), easing.apply(t))));
    }

    /** Runs the body's steps a number of times, one round after another. */
    public Steps<T> repeat(int times, Consumer<Steps<T>> body) {
        int counter = layout.counters++;
        Built round = build(type, layout, body);
        return add(Kind.REPEAT, new SequenceNode.Repeat(counter, times, round.node), List.of(round));
    }

    /** Tests a condition before each round. A round that takes no time is followed by a wait of one tick. */
    public Steps<T> repeatWhile(Predicate<? super T> condition, Consumer<Steps<T>> body) {
        int counter = layout.counters++;
        int timer = layout.timers++;
        Built round = build(type, layout, body);
        return add(Kind.WHILE, new SequenceNode.While(counter, timer, on(condition), round.node), List.of(round));
    }

    /** Repeats until the sequence is cancelled, or loses a race. */
    public Steps<T> forever(Consumer<Steps<T>> body) {
        return repeatWhile(target -> true, body);
    }

    /** Tests a condition once, when this step is reached, and runs the steps of one side to their end. */
    public Steps<T> branch(Predicate<? super T> condition, Consumer<Steps<T>> then, Consumer<Steps<T>> otherwise) {
        int counter = layout.counters++;
        Built yes = build(type, layout, then);
        Built no = build(type, layout, otherwise);
        return add(Kind.BRANCH, new SequenceNode.Branch(counter, on(condition), yes.node, no.node), List.of(yes, no));
    }

    /** Runs lanes side by side, in the order given, and goes on when all have ended. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final Steps<T> parallel(Consumer<Steps<T>>... lanes) {
        return together(false, List.of(lanes));
    }

    /** Runs lanes side by side until one ends, and drops the rest. Of two that end in one tick, the earlier wins. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final Steps<T> race(Consumer<Steps<T>>... lanes) {
        return together(true, List.of(lanes));
    }

    private Steps<T> together(boolean race, List<Consumer<Steps<T>>> lanes) {
        int first = layout.counters;
        layout.counters += lanes.size();
        List<Built> built =
                lanes.stream().map(lane -> build(type, layout, lane)).toList();
        return add(
                race ? Kind.RACE : Kind.PARALLEL,
                new SequenceNode.Together(
                        first,
                        layout.counters,
                        race,
                        built.stream().map(Built::node).toList()),
                built);
    }

    private Predicate<WorldObject> on(Predicate<? super T> condition) {
        return target -> condition.test(type.cast(target));
    }

    /** The same on every JDK, which a float's decimal text is not. */
    private static String bitsOf(float seconds) {
        return Integer.toHexString(Float.floatToIntBits(seconds));
    }

    private Steps<T> add(Kind kind, String detail, SequenceNode node) {
        return add(node, new SequenceOutline(kind, detail, List.of()));
    }

    private Steps<T> add(Kind kind, SequenceNode node, List<Built> parts) {
        return add(
                node,
                new SequenceOutline(kind, "", parts.stream().map(Built::outline).toList()));
    }

    private Steps<T> add(SequenceNode node, SequenceOutline outline) {
        nodes.add(node);
        outlines.add(outline);
        return this;
    }
}
