package dev.madang.abilities.internal.definitions;

import dev.madang.abilities.Ability;
import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.Effect;
import dev.madang.abilities.EffectBuilder;
import dev.madang.abilities.EffectContext;
import dev.madang.abilities.EffectQuery;
import dev.madang.abilities.EffectSpec;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagQuery;
import dev.madang.abilities.TagSet;
import dev.madang.abilities.internal.AbilitiesBridge;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link EffectBuilder} was told, as the runtime reads it.
 *
 * @param seconds the duration; null for an instant or an infinite effect
 * @param period in seconds; 0 for an effect that is not periodic
 * @param captures every attribute that it reads, in the order of {@link EffectSpec#captured}
 * @param followsSource whether it has a capture of its source that is not a snapshot
 * @param needsSourceTags whether code of the game's may ask for the source's tags after the application
 */
public record EffectData(
        boolean instant,
        @Nullable MagnitudeData seconds,
        float period,
        boolean executesOnApplication,
        Effect.Resume resume,
        List<Modifier> modifiers,
        List<Consumer<EffectContext>> executions,
        List<CaptureData> captures,
        TagSet assetTags,
        TagSet grantedTags,
        List<GrantedAbility> grantedAbilities,
        List<Tag> cues,
        List<TagQuery> applicationRequirements,
        List<TagQuery> ongoingRequirements,
        List<TagQuery> removalConditions,
        List<TagQuery> immuneToSources,
        List<EffectQuery> immuneToEffects,
        List<EffectQuery> removes,
        List<TagQuery> cancels,
        @Nullable StackingData stacking,
        boolean followsSource,
        boolean needsSourceTags) {
    public record GrantedAbility(Ability ability, Effect.Revoke revoke) {}

    public static EffectData of(Effect effect) {
        return AbilitiesBridge.INSTANCE.dataOf(effect);
    }

    public static EffectData of(EffectSpec spec) {
        return of(spec.effect());
    }

    public static EffectData of(ActiveEffect active) {
        return of(active.effect());
    }

    /** Tells whether its modifiers go into current values, and not into base values. */
    public boolean modifiesCurrentValues() {
        return !instant && period == 0;
    }
}
