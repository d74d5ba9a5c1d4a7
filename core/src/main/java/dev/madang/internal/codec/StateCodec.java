package dev.madang.internal.codec;

import dev.madang.internal.platform.Platform;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Captures and restores the fields that one actor or component class declares. The processor writes one beside each
 * such class, and the engine chains those of a class and its ancestors.
 */
public abstract class StateCodec<T> {
    protected StateCodec() {}

    /** Lists the fields in the order that {@link #capture} writes them. */
    public abstract List<StateField> fields();

    public abstract void capture(T source, StateWriter out);

    public abstract void restore(T target, StateReader in);

    /** Names the fields that are neither {@code @Replicated} nor {@code @ServerOnly}. */
    public List<String> unmarkedFields() {
        return List.of();
    }

    public List<MessageHandler> handlers() {
        return List.of();
    }

    public List<Subscription> subscriptions() {
        return List.of();
    }

    /** Lists the former names of the fields, and of all that is inside the types which this class uses. */
    public List<FormerName> formerNames() {
        return List.of();
    }

    /** Gives the name and the value of each field of an actor that holds a component, and is not state itself. */
    public void forEachComponentField(T source, BiConsumer<String, @Nullable Object> fields) {}

    /** Returns the codec of a pawn's input. */
    public @Nullable ValueCodec<?> input() {
        return null;
    }

    /** Returns a pawn's class of input, or the class of player that game rules spawn. */
    public @Nullable Class<?> typeArgument() {
        return null;
    }

    /** Reaches a private field. */
    protected static FieldAccess privateField(Class<?> owner, String name) {
        try {
            return Platform.CURRENT.access(owner.getDeclaredField(name));
        } catch (ReflectiveOperationException e) {
            throw stale(owner, e);
        }
    }

    static IllegalStateException stale(Class<?> owner, Exception cause) {
        return new IllegalStateException(
                "The generated code for " + owner.getName() + " is out of date; rebuild the project", cause);
    }
}
