package dev.madang.abilities.internal.definitions;

import dev.madang.abilities.Ability;
import dev.madang.abilities.AbilityBuilder;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Activation;
import dev.madang.abilities.Effect;
import dev.madang.abilities.Tag;
import dev.madang.abilities.TagSet;
import dev.madang.abilities.internal.AbilitiesBridge;
import dev.madang.world.Sequence;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link AbilityBuilder} was told, as the runtime reads it.
 *
 * @param tags what describes the ability to those that block and cancel by tag
 * @param ownedTags what the owner holds while the ability runs
 * @param sequence the game's steps, in a race with the loss of the avatar
 */
public record AbilityData(
        Ability.Policy policy,
        boolean perActivation,
        boolean commitsItself,
        boolean repeatsWhileHeld,
        TagSet tags,
        List<Tag> ownedTags,
        List<Tag> blocks,
        List<Tag> cancels,
        TagRequirements ownerRequirements,
        TagRequirements sourceRequirements,
        TagRequirements targetRequirements,
        Predicate<AbilitySystem> condition,
        @Nullable Effect cost,
        @Nullable Effect cooldown,
        @Nullable Effect whileActive,
        List<Tag> eventTriggers,
        List<Tag> addedTriggers,
        List<Tag> presentTriggers,
        Consumer<Activation> onEnd,
        Sequence<Activation> sequence) {
    public static AbilityData of(Ability ability) {
        return AbilitiesBridge.INSTANCE.dataOf(ability);
    }
}
