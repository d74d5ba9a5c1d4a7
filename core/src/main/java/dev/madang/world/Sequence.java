package dev.madang.world;

import dev.madang.state.Definition;
import java.util.List;
import java.util.function.Consumer;

/**
 * Steps that play out over time, which is what other engines use a coroutine for. Only where it stands is state, so it
 * is predicted, rewound and saved mid-step. Its code gets the actor or component that it runs on, and keeps what it must
 * remember in that one's fields. Keep it in a {@code static final} field, and run it with {@link WorldObject#start}.
 * Immutable.
 */
public final class Sequence<T extends WorldObject> extends Definition {
    final Class<T> target;
    final SequenceNode root;
    final List<SequenceNode.Event> events;
    final int counters;
    final int timers;
    private final int shape;

    private Sequence(String name, Class<T> target, Consumer<Steps<T>> steps) {
        super(name);
        this.target = target;
        Steps.Layout layout = new Steps.Layout();
        root = Steps.build(target, layout, steps);
        events = List.copyOf(layout.events);
        counters = layout.counters;
        timers = layout.timers;
        shape = layout.shape.toString().hashCode();
    }

    /** Declares a sequence for actors or components of one class. */
    public static <T extends WorldObject> Sequence<T> of(String name, Class<T> target, Consumer<Steps<T>> steps) {
        return new Sequence<>(name, target, steps);
    }

    /** Covers the kinds of step and their order. A saved run of a sequence whose shape has changed starts over. */
    @Override
    public int fingerprint() {
        return shape;
    }
}
