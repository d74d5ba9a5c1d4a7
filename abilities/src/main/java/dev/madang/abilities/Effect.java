package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.definitions.Fingerprint;
import dev.madang.state.Definition;
import java.util.List;

/**
 * What changes attributes and grants tags and abilities: a hit, a heal, a buff or a stun. An {@linkplain #instant
 * instant} effect changes base values once. A {@linkplain #lasting(String, float) lasting} or {@linkplain #infinite
 * infinite} one changes current values while it is there, or base values {@linkplain EffectBuilder#every at each
 * period}. Keep it in a {@code static final} field, with a name that is unique in the game, and give it to {@link
 * AbilitySystem#apply(Effect)}. Immutable.
 *
 * <pre>{@code
 * static final Effect HIT =
 *         Effect.instant("tank.hit").add(DAMAGE, Shell.DAMAGE).build();
 * // ...
 * static final Effect BURN = Effect.lasting("tank.burn", 3)
 *         .every(0.5f)
 *         .add(DAMAGE, 4)
 *         .grants(BURNING)
 *         .stacks(Stacking.byTarget(2))
 *         .cue(FLAMES)
 *         .build();
 * }</pre>
 */
public final class Effect extends Definition {
    /** What the period of a suspended effect does when the effect resumes. */
    public enum Resume {
        /** It next executes when it would have, had it not been suspended. This is the default. */
        KEEP_PHASE,
        /** It next executes after a whole period. */
        RESTART,
        /** It executes at once, and again after a whole period. */
        EXECUTE_AND_RESTART
    }

    /** What becomes of a granted ability when its effect ends or is suspended. */
    public enum Revoke {
        /** It is revoked, and cancelled if it is running, unless something else grants it too. */
        CANCEL,
        /** It cannot be activated again, but what is running goes on. */
        LET_FINISH,
        /** It stays granted. */
        NEVER
    }

    final EffectData data;

    private final int fingerprint;
    private final List<Definition> members;

    Effect(String name, EffectData data, Fingerprint options) {
        super(name);
        this.data = data;
        fingerprint = options.hash();
        members = options.members();
    }

    /** Starts an effect that changes base values once, and is then gone. */
    public static EffectBuilder instant(String name) {
        return new EffectBuilder(name, true, null);
    }

    /**
     * Starts an effect that lasts for some seconds, to the nearest tick.
     *
     * @throws IllegalArgumentException unless the seconds are above 0
     */
    public static EffectBuilder lasting(String name, float seconds) {
        if (!(seconds > 0)) {
            throw new IllegalArgumentException("The effect \"" + name + "\" must last over 0 seconds, or be instant");
        }
        return lasting(name, Magnitude.of(seconds));
    }

    /** Starts an effect whose seconds are worked out each time that its duration starts. */
    public static EffectBuilder lasting(String name, Magnitude seconds) {
        return new EffectBuilder(name, false, seconds.data);
    }

    /** Starts an effect that lasts until it is removed. */
    public static EffectBuilder infinite(String name) {
        return new EffectBuilder(name, false, null);
    }

    @Override
    public int fingerprint() {
        return fingerprint;
    }

    @Override
    public List<Definition> members() {
        return members;
    }
}
