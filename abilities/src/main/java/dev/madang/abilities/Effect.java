package dev.madang.abilities;

import dev.madang.state.Definition;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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

    record GrantedAbility(Ability ability, Revoke revoke) {}

    final boolean instant;
    final @Nullable Magnitude seconds;
    final float period;
    final boolean executesOnApplication;
    final Resume resume;
    final List<Modifier> modifiers;
    final List<Consumer<EffectContext>> executions;
    final List<Capture> captures;
    final TagSet assetTags;
    final TagSet grantedTags;
    final List<GrantedAbility> grantedAbilities;
    final List<Tag> cues;
    final List<TagQuery> applicationRequirements;
    final List<TagQuery> ongoingRequirements;
    final List<TagQuery> removalConditions;
    final List<TagQuery> immuneToSources;
    final List<EffectQuery> immuneToEffects;
    final List<EffectQuery> removes;
    final List<TagQuery> cancels;
    final @Nullable Stacking stacking;
    /** Whether it has a capture of its source that is not a snapshot. */
    final boolean followsSource;
    /** Whether code of the game's may ask for the source's tags after the application. */
    final boolean needsSourceTags;

    private final int fingerprint;
    private final List<Definition> members;

    Effect(EffectBuilder builder) {
        super(builder.name);
        instant = builder.instant;
        seconds = builder.seconds;
        period = builder.period;
        executesOnApplication = builder.executesOnApplication;
        resume = builder.resume;
        modifiers = List.copyOf(builder.modifiers);
        executions = List.copyOf(builder.executions);
        captures = List.copyOf(builder.captures);
        assetTags = TagSet.of(builder.assetTags);
        grantedTags = TagSet.of(builder.grantedTags);
        grantedAbilities = List.copyOf(builder.grantedAbilities);
        cues = List.copyOf(builder.cues);
        applicationRequirements = List.copyOf(builder.applicationRequirements);
        ongoingRequirements = List.copyOf(builder.ongoingRequirements);
        removalConditions = List.copyOf(builder.removalConditions);
        immuneToSources = List.copyOf(builder.immuneToSources);
        immuneToEffects = List.copyOf(builder.immuneToEffects);
        removes = List.copyOf(builder.removes);
        cancels = List.copyOf(builder.cancels);
        stacking = builder.stacking;
        followsSource = captures.stream().anyMatch(capture -> capture.ofSource && !capture.snapshot);
        needsSourceTags = !executions.isEmpty()
                || (seconds != null && seconds.isCustom())
                || modifiers.stream()
                        .anyMatch(each -> each.magnitude().isCustom() || each.attribute().distribution != null);
        fingerprint = builder.recipe.fingerprint();
        members = builder.recipe.members();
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
        return new EffectBuilder(name, false, seconds);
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

    /** Tells whether its modifiers go into current values, and not into base values. */
    boolean aggregates() {
        return !instant && period == 0;
    }
}
