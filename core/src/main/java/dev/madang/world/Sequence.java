package dev.madang.world;

import dev.madang.internal.sequence.SequenceProgram;
import dev.madang.state.Definition;
import java.util.List;
import java.util.function.Consumer;

/**
 * Steps that play out over time, which is what other engines use a coroutine for. Only where it stands is state, so it
 * is predicted, rewound and saved mid-step. Its code gets the actor or component that it runs on, and keeps what it must
 * remember in that one's fields. Keep it in a {@code static final} field, and run it with {@link WorldObject#start}.
 * Immutable.
 *
 * <pre>{@code
 * static final Sequence<Charge> FUSE = Sequence.of("fuse", Charge.class, Charge::burn);
 * // ...
 * private static void burn(Steps<Charge> steps) {
 *     steps.waitSeconds(charge -> charge.seconds).run(Charge::explode);
 * }
 * }</pre>
 */
public final class Sequence<T extends WorldObject> extends Definition {
    final SequenceProgram program;

    private Sequence(String name, Class<T> target, Consumer<Steps<T>> steps) {
        super(name);
        Steps.Layout layout = new Steps.Layout();
        Steps.Built built = Steps.build(target, layout, steps);
        program = new SequenceProgram(
                target,
                built.node(),
                built.outline(),
                List.copyOf(layout.events),
                layout.counters,
                layout.timers,
                SequenceProgram.shapeOf(built.outline()));
    }

    /** Declares a sequence for actors or components of one class. */
    public static <T extends WorldObject> Sequence<T> of(String name, Class<T> target, Consumer<Steps<T>> steps) {
        return new Sequence<>(name, target, steps);
    }

    /** Covers the kinds of step and their order. */
    @Override
    public int fingerprint() {
        return program.shape();
    }
}
