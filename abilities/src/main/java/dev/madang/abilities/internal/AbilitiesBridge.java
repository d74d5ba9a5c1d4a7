package dev.madang.abilities.internal;

import dev.madang.abilities.Ability;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Activation;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.Effect;
import dev.madang.abilities.EffectContext;
import dev.madang.abilities.internal.definitions.AbilityData;
import dev.madang.abilities.internal.definitions.AttributeData;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.runtime.ActivationState;
import dev.madang.abilities.internal.runtime.EffectEvaluation;
import dev.madang.abilities.internal.runtime.SystemState;
import dev.madang.internal.Bridges;

/** The way from the runtime into what the API classes keep hidden from games. */
public interface AbilitiesBridge {
    AbilitiesBridge INSTANCE = Bridges.load(AbilitiesBridge.class, "dev.madang.abilities.AbilityState$Internals");

    AbilityData dataOf(Ability ability);

    EffectData dataOf(Effect effect);

    AttributeData dataOf(Attribute attribute);

    SystemState stateOf(AbilitySystem system);

    ActivationState stateOf(Activation activation);

    /** Makes an activation that the owner's client predicts, or else one that never leaves the server. */
    Activation newActivation(boolean serverOnly);

    /** Wraps an evaluation in the type that a game's code gets. */
    EffectContext contextOf(EffectEvaluation evaluation);

    /** Notes that an ability is being tried with the avatar of the moment, so that another avatar starts it anew. */
    void noteTryWithAvatar(AbilitySystem system, Ability ability);
}
