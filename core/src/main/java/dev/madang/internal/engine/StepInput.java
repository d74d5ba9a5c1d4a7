package dev.madang.internal.engine;

import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.record.GlobalState;
import dev.madang.internal.record.StateClass;
import dev.madang.state.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that came into one step from outside the simulation. With the state before it, it decides the state after.
 *
 * @param before what happened since the last step, in order
 * @param rewound what a rewind at the end of the step changed, since history is not state
 * @param shown the Multicast and Cosmetic messages that the step gave rise to, which a replay shows again
 */
public record StepInput(
        List<Event> before, List<Input> inputs, @Nullable Edit rewound, List<Message> shown) {
    public sealed interface Event {}

    /**
     * A player came.
     *
     * @param resumedId that of the idle player who was taken over, or 0
     * @param name the display name to give it, or empty
     * @param number the player's, or 0 for the one that it has or the lowest that no player has
     */
    public record Join(PlayerKind kind, long resumedId, String account, String name, int number) implements Event {}

    /** The change of level that the step before asked for. Only a step that failed in it has this, in place of an edit. */
    public record LevelChange() implements Event {}

    public record Leave(long playerId) implements Event {}

    /** A message for an actor; {@code part} is the class, the actor's own or a component's, that has the handler. */
    public record Message(long actorId, StateClass part, Route route, Object value) implements Event {}

    /** A change by any other means, such as a test, a load or an inspector: its outcome. */
    public record Edit(GlobalState globals, List<int[]> records, List<Long> removed) implements Event {}

    public record Input(long pawnId, StateClass pawnClass, Record value) {}

    public StepInput withoutFirstEvents(int count) {
        return new StepInput(before.subList(count, before.size()), inputs, rewound, shown);
    }
}
