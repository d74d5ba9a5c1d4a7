package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.AbilityData;
import dev.madang.abilities.internal.definitions.Fingerprint;
import dev.madang.abilities.internal.definitions.TagRequirements;
import dev.madang.world.Sequence;
import dev.madang.world.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Describes an {@link Ability}; {@link Ability#named} makes one. With no options, the ability is predicted, is free,
 * has no cooldown, and ends as it starts. Options that take tags, conditions or steps add up when given again.
 */
public final class AbilityBuilder {
    private final String name;
    private final Fingerprint fingerprint = new Fingerprint();
    private final List<Tag> tags = new ArrayList<>();
    private final List<Tag> ownedTags = new ArrayList<>();
    private final List<Tag> blocks = new ArrayList<>();
    private final List<Tag> cancels = new ArrayList<>();
    private final List<Tag> eventTriggers = new ArrayList<>();
    private final List<Tag> addedTriggers = new ArrayList<>();
    private final List<Tag> presentTriggers = new ArrayList<>();
    private final TagRequirements ownerRequirements = TagRequirements.mutable();
    private final TagRequirements sourceRequirements = TagRequirements.mutable();
    private final TagRequirements targetRequirements = TagRequirements.mutable();
    private Ability.Policy policy = Ability.Policy.PREDICTED;
    private boolean perActivation;
    private boolean commitsItself = true;
    private boolean repeatsWhileHeld;
    private Predicate<AbilitySystem> condition = owner -> true;
    private Consumer<Steps<Activation>> steps = none -> {};
    private Consumer<Activation> onEnd = activation -> {};

    private @Nullable Effect cost;

    private @Nullable Effect cooldown;

    private @Nullable Effect whileActive;

    AbilityBuilder(String name) {
        this.name = name;
    }

    /** Describes the ability to what blocks and cancels by tag. The owner does not get these tags. */
    public AbilityBuilder tagged(Tag... more) {
        return add("tagged", tags, more);
    }

    /** Gives the owner tags while the ability runs. */
    public AbilityBuilder owns(Tag... more) {
        return add("owns", ownedTags, more);
    }

    /** Keeps abilities that are tagged with any of these from starting while this runs. */
    public AbilityBuilder blocks(Tag... more) {
        return add("blocks", blocks, more);
    }

    /** Cancels running abilities that are tagged with any of these, as this starts. */
    public AbilityBuilder cancels(Tag... more) {
        return add("cancels", cancels, more);
    }

    /** Needs the owner's tags to match. */
    public AbilityBuilder requires(TagQuery query) {
        Tag.Group.require(ownerRequirements.required(), query);
        return note("requires", query);
    }

    /** Needs the owner to hold none of these. */
    public AbilityBuilder blockedBy(Tag... more) {
        return add("blockedBy", ownerRequirements.blocked(), more);
    }

    /** Needs the tags of a triggering event's source to match. */
    public AbilityBuilder sourceRequires(TagQuery query) {
        Tag.Group.require(sourceRequirements.required(), query);
        return note("sourceRequires", query);
    }

    /** Needs a triggering event's source to hold none of these. A start with no event skips the check. */
    public AbilityBuilder sourceBlockedBy(Tag... more) {
        return add("sourceBlockedBy", sourceRequirements.blocked(), more);
    }

    /** Needs the tags of a triggering event's target to match. */
    public AbilityBuilder targetRequires(TagQuery query) {
        Tag.Group.require(targetRequirements.required(), query);
        return note("targetRequires", query);
    }

    /** Needs a triggering event's target to hold none of these. A start with no event skips the check. */
    public AbilityBuilder targetBlockedBy(Tag... more) {
        return add("targetBlockedBy", targetRequirements.blocked(), more);
    }

    /** Needs a condition to hold, which must only read. */
    public AbilityBuilder when(Predicate<AbilitySystem> holds) {
        condition = condition.and(holds);
        return note("when");
    }

    /**
     * Takes an amount off an attribute's base value. The ability cannot start if that would leave the current value
     * below 0.
     *
     * @throws IllegalArgumentException if it has a cost already
     */
    public AbilityBuilder cost(Attribute attribute, float amount) {
        return cost(Effect.instant(name + ".cost").add(attribute, -amount).build());
    }

    /**
     * Costs an instant effect. It is affordable if its modifiers would leave no current value below 0.
     *
     * @throws IllegalArgumentException if the effect is not instant, or the ability has a cost already
     */
    public AbilityBuilder cost(Effect effect) {
        check(effect.data.instant() && cost == null, "needs one cost, and an instant effect for it");
        cost = effect;
        return note("cost", effect);
    }

    /**
     * Cools down for some seconds, under a tag that is {@code Cooldown.} and the ability's name. They count from the
     * commit, which by default is the start.
     *
     * @throws IllegalArgumentException unless the seconds are above 0
     */
    public AbilityBuilder cooldown(float seconds) {
        return cooldown(Effect.lasting(name + ".cooldown", seconds)
                .grants(Tag.of("Cooldown." + name))
                .build());
    }

    /**
     * Cools down while the owner holds any tag that an effect grants. Abilities may share the effect, or a tag.
     *
     * @throws IllegalArgumentException if the effect grants no tag
     */
    public AbilityBuilder cooldown(Effect effect) {
        check(!effect.data.grantedTags().tags().isEmpty(), "needs a lasting effect that grants a tag as its cooldown");
        cooldown = effect;
        return note("cooldown", effect);
    }

    /**
     * Keeps an infinite effect on the owner while the ability runs.
     *
     * @throws IllegalArgumentException if the effect is instant, or the ability has one already
     */
    public AbilityBuilder whileActive(Effect effect) {
        check(
                !effect.data.instant() && whileActive == null,
                "can keep one effect while active, and not an instant one");
        whileActive = effect;
        return note("whileActive", effect);
    }

    /** Leaves {@link Activation#commit} to the steps. Otherwise the ability commits as it starts. */
    public AbilityBuilder commitsManually() {
        commitsItself = false;
        return note("commitsManually");
    }

    /** Tries to start on every tick that a bound input is down, and not only when it is pressed. */
    public AbilityBuilder repeatsWhileHeld() {
        repeatsWhileHeld = true;
        return note("repeatsWhileHeld");
    }

    /**
     * Lets several activations run at once, each with a memory of its own. Otherwise an owner runs one at a time, and its
     * memory lasts from one to the next.
     */
    public AbilityBuilder instancedPerActivation() {
        perActivation = true;
        return note("instancedPerActivation");
    }

    /** Says where the ability starts and runs. The default is {@link Ability.Policy#PREDICTED}. */
    public AbilityBuilder policy(Ability.Policy where) {
        policy = where;
        return note(where);
    }

    /** Starts on an event with a tag, or a descendant of it. */
    public AbilityBuilder onEvent(Tag tag) {
        return add("onEvent", eventTriggers, tag);
    }

    /** Starts when the owner gains a tag. */
    public AbilityBuilder onTagAdded(Tag tag) {
        return add("onTagAdded", addedTriggers, tag);
    }

    /**
     * Starts when the owner gains a tag, or has it as this is granted, and is cancelled when the owner loses it. While the
     * tag is present, each new avatar starts it anew.
     */
    public AbilityBuilder whileTagPresent(Tag tag) {
        return add("whileTagPresent", presentTriggers, tag);
    }

    /** Adds a step that calls code. */
    public AbilityBuilder run(Consumer<Activation> action) {
        return steps(more -> more.run(action));
    }

    /** Adds steps, which may wait; see {@link Tasks}. The ability ends after its last, and they end if it does. */
    public AbilityBuilder steps(Consumer<Steps<Activation>> more) {
        steps = steps.andThen(more);
        return this;
    }

    /** Calls code when the ability has ended or been cancelled. */
    public AbilityBuilder onEnd(Consumer<Activation> action) {
        onEnd = onEnd.andThen(action);
        return note("onEnd");
    }

    /**
     * Returns the ability, to keep in a {@code static final} field.
     *
     * @throws IllegalArgumentException if it is {@link Ability.Policy#LOCAL_ONLY} and has an option that changes state
     */
    public Ability build() {
        boolean changesState = cost != null
                || cooldown != null
                || whileActive != null
                || !(ownedTags.isEmpty() && blocks.isEmpty() && cancels.isEmpty());
        check(
                policy != Ability.Policy.LOCAL_ONLY || !changesState,
                "is local-only, so it cannot have a cost, a cooldown, an effect or tags that it owns, blocks or cancels");
        AbilityData data = new AbilityData(
                policy,
                perActivation,
                commitsItself,
                repeatsWhileHeld,
                TagSet.of(tags),
                List.copyOf(ownedTags),
                List.copyOf(blocks),
                List.copyOf(cancels),
                ownerRequirements.immutableCopy(),
                sourceRequirements.immutableCopy(),
                targetRequirements.immutableCopy(),
                condition,
                cost,
                cooldown,
                whileActive,
                List.copyOf(eventTriggers),
                List.copyOf(addedTriggers),
                List.copyOf(presentTriggers),
                onEnd,
                sequenceOf(steps));
        return new Ability(name, data, fingerprint);
    }

    private Sequence<Activation> sequenceOf(Consumer<Steps<Activation>> body) {
        return Sequence.of(
                name + ".steps",
                Activation.class,
                all -> all.race(
                        AbilityBuilder::cancelWithoutAvatar,
                        lane -> lane.then(body).run(Activation::end)));
    }

    /** An owner that is its own avatar takes its abilities with it, so that lane can sleep. */
    private static void cancelWithoutAvatar(Steps<Activation> lane) {
        lane.branch(
                Activation::hasSeparateAvatar,
                apart -> apart.waitUntil(Activation::hasLostAvatar).run(Activation::cancel),
                same -> same.waitTicks(Integer.MAX_VALUE));
    }

    private AbilityBuilder add(String option, List<Tag> list, Tag... more) {
        list.addAll(List.of(more));
        return note(option, List.of(more));
    }

    private AbilityBuilder note(Object... inputs) {
        fingerprint.add(inputs);
        return this;
    }

    private void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException("The ability \"" + name + "\" " + otherwise);
        }
    }
}
