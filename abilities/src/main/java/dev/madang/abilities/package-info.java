/**
 * Stats, buffs, cooldowns and spells, after the model of Unreal's Gameplay Ability System. All of it is state, so it is
 * predicted, saved and rewound like any field.
 *
 * <p>Start with {@link dev.madang.abilities.AbilitySystem}, the component that an actor adds. It holds four kinds of
 * thing, each declared once in a {@code static final} field. A {@link dev.madang.abilities.Tag} names a condition, such
 * as being stunned. An {@link dev.madang.abilities.Attribute} is a number, such as health. An {@link
 * dev.madang.abilities.Effect} changes attributes and grants tags, at once or for a while. An {@link
 * dev.madang.abilities.Ability} is something that the actor does, with a cost, a cooldown and steps.
 *
 * <p>Rules react through an {@link dev.madang.abilities.AbilityListener}, and sights and sounds through an {@link
 * dev.madang.abilities.AbilityObserver}. A {@link dev.madang.abilities.TagTable} and an {@link
 * dev.madang.abilities.EffectTable} read tags and effects from files. Times are seconds, rounded to ticks.
 */
package dev.madang.abilities;
