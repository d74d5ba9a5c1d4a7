package dev.madang.world;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where a player's input comes from: a keyboard, a bot or a test. It is outside the simulation, so it may remember what
 * it likes, and what it writes to the world is undone. It runs in the player's own process, on the world's thread.
 *
 * <pre>{@code
 * Player player = simulation.join(Controller.of(Miner.class, miner -> new Controls(Vec2.X)));
 * }</pre>
 */
@FunctionalInterface
public interface Controller {
    /** Gives no input. */
    Controller IDLE = pawn -> null;

    /**
     * Returns the input for the coming tick, or null for none. It is called exactly once a tick, and not again when that
     * tick is re-simulated.
     *
     * @param pawn what the player possesses, if anything
     */
    @Nullable
    Record input(@Nullable Pawn<?> pawn);

    /** Returns a controller that steers pawns of one class. */
    static <I extends Record, P extends Pawn<I>> Controller of(Class<P> type, Function<? super P, I> input) {
        return pawn -> type.isInstance(pawn) ? input.apply(type.cast(pawn)) : null;
    }

    /** Returns a controller that asks {@code other} when this gives no input, as for another class of pawn. */
    default Controller or(Controller other) {
        return pawn -> {
            Record input = input(pawn);
            return input != null ? input : other.input(pawn);
        };
    }
}
