package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.Ability;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Activation;
import dev.madang.abilities.GameplayEvent;
import dev.madang.abilities.Tag;
import dev.madang.abilities.internal.AbilitiesBridge;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of one {@link Activation}, as the runtime reaches them. */
public interface ActivationState {
    static ActivationState of(Activation activation) {
        return AbilitiesBridge.INSTANCE.stateOf(activation);
    }

    /** Says what it runs, and takes the system's actor and its avatar of the moment. */
    void initialize(AbilitySystem system, Ability ability, float level, @Nullable GameplayEvent event);

    /** Returns the number of its entry among the owner's running abilities; 0 for a local-only one. */
    int number();

    void setNumber(int number);

    Ref<Actor> owner();

    Ref<Actor> avatar();

    /** Returns the latest event of each tag that has come since the start. */
    List<GameplayEvent> inbox();

    /** Returns the inputs that have been pressed since the start. */
    List<Tag> presses();

    boolean ended();

    void markEnded(boolean cancelled);
}
