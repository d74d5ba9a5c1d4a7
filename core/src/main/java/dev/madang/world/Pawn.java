package dev.madang.world;

import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import org.jspecify.annotations.Nullable;

/**
 * An actor that a player can possess and steer. Its owner's client predicts it.
 *
 * @param <I> a record of all that a player can ask of it in one tick
 */
@Predicted
public abstract class Pawn<I extends Record> extends Actor {
    @Replicated
    Ref<Player> possessor = Ref.empty();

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
