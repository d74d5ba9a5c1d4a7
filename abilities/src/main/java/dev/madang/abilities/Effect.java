package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.definitions.Fingerprint;
import dev.madang.state.Definition;
import java.util.List;

/**
 * What changes attributes and grants tags and abilities. Keep it in a {@code static final} field, and give it to
 * {@link AbilitySystem#apply}. Immutable.
 */
public final class Effect extends Definition {
    /** What the period of a suspended effect does when the effect resumes. */
    public enum Resume {
        KEEP_PHASE,
        RESTART,
        EXECUTE_AND_RESTART
    }

    /** What becomes of a granted ability when its effect ends or is suspended. */
    public enum Revoke {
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

    /** Starts an effect that lasts for some seconds, to the nearest tick. */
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
