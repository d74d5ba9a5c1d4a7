package dev.madang.world;

import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import org.jspecify.annotations.Nullable;

/**
 * An actor that a player steers, such as a character or a vehicle. Give it to one with {@link Player#possess}. That
 * player's client predicts it, so it answers to input at once, whatever the lag.
 *
 * <pre>{@code
 * static final class Miner extends Pawn<Controls> {
 *     @Override
 *     protected void control(Controls input) {
 *         transform().translate(input.move().clampLength(1).times(5 * deltaTime()));
 *     }
 *     // ...
 * }
 * }</pre>
 *
 * @param <I> a record of all that a player can ask of it in one tick
 */
@Predicted
public abstract class Pawn<I extends Record> extends Actor {
    @Replicated
    Ref<Player> possessor = Ref.empty();

    /** Creates a pawn that nobody possesses. */
    protected Pawn() {}

    /**
     * Acts on one tick's input, before any actor ticks: on the server, and on the possessing player's client. It is not
     * called for a tick without input, so what must happen regardless, such as falling, belongs in {@code tick}. A
     * client chooses its input freely, so limit what it asks for.
     */
    protected abstract void control(I input);

    /** Returns the player who possesses this pawn, or null. */
    public final @Nullable Player player() {
        return possessor.get(world());
    }

    @SuppressWarnings("unchecked") // Players checks the input's class.
    final void controlWith(Record input) {
        control((I) input);
    }
}
