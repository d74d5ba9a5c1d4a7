package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.AbilityData;
import dev.madang.abilities.internal.definitions.Fingerprint;
import dev.madang.state.Definition;
import java.util.List;

/**
 * Something that an actor can do, with its cost, cooldown and steps. Keep it in a {@code static final} field. Give it
 * to {@link AbilitySystem#grant}, and start it with {@link AbilitySystem#activate(Ability)} or from a {@linkplain
 * AbilitySystem#bind bound input}. Each run of it is an {@link Activation}. Immutable.
 *
 * <pre>{@code
 * static final Ability DASH = Ability.named("tank.dash")
 *         .cooldown(2)
 *         .blockedBy(STUNNED)
 *         .owns(DASHING)
 *         .whileActive(BOOST)
 *         .steps(steps -> steps.waitSeconds(0.25f))
 * }</pre>
 */
public final class Ability extends Definition {
    /** Where an ability starts and runs. */
    public enum Policy {
        /** On the server, and at once on the owner's client. This is the default. */
        PREDICTED,
        /** It starts on the server, and the owner's client predicts the rest once it has heard. */
        SERVER_INITIATED,
        /** Its steps run on the server alone. */
        SERVER_ONLY,
        /**
         * Its steps run only where the owning person plays, after the tick and outside the simulation, as for a camera
         * zoom. It changes no state, so it has no cost, cooldown or owned tags, and blocks and cancels nothing.
         */
        LOCAL_ONLY
    }

    final AbilityData data;

    private final Fingerprint fingerprint;

    Ability(String name, AbilityData data, Fingerprint options) {
        super(name);
        this.data = data;
        fingerprint = new Fingerprint().add(options.hash(), options.members(), data.sequence());
    }

    /** Starts to describe an ability. The name must be unique in the game, and stay the same for saves to load. */
    public static AbilityBuilder named(String name) {
        return new AbilityBuilder(name);
    }

    @Override
    public int fingerprint() {
        return fingerprint.hash();
    }

    @Override
    public List<Definition> members() {
        return fingerprint.members();
    }
}
