package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.CaptureData;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.definitions.Fingerprint;
import dev.madang.abilities.internal.definitions.MagnitudeData;
import dev.madang.abilities.internal.definitions.Modifier;
import dev.madang.abilities.internal.definitions.StackingData;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Describes an {@link Effect}; start with {@link Effect#instant}, {@link Effect#lasting(String, float)} or {@link
 * Effect#infinite}. Options that take modifiers, tags or queries add up when given again. One that makes sense only
 * over time, such as a period or a granted tag, throws {@link IllegalArgumentException} for an instant effect.
 */
public final class EffectBuilder {
    private final String name;
    private final boolean instant;
    private final @Nullable MagnitudeData seconds;
    final Fingerprint fingerprint = new Fingerprint();
    private final List<Modifier> modifiers = new ArrayList<>();
    private final List<Consumer<EffectContext>> executions = new ArrayList<>();
    private final Set<CaptureData> captures = new LinkedHashSet<>();
    private final List<Tag> assetTags = new ArrayList<>();
    private final List<Tag> grantedTags = new ArrayList<>();
    private final List<EffectData.GrantedAbility> grantedAbilities = new ArrayList<>();
    private final List<Tag> cues = new ArrayList<>();
    private final List<TagQuery> applicationRequirements = new ArrayList<>();
    private final List<TagQuery> ongoingRequirements = new ArrayList<>();
    private final List<TagQuery> removalConditions = new ArrayList<>();
    private final List<TagQuery> immuneToSources = new ArrayList<>();
    private final List<EffectQuery> immuneToEffects = new ArrayList<>();
    private final List<EffectQuery> removes = new ArrayList<>();
    private final List<TagQuery> cancels = new ArrayList<>();
    private float period;
    private boolean executesOnApplication;
    private Effect.Resume resume = Effect.Resume.KEEP_PHASE;

    private @Nullable StackingData stacking;

    EffectBuilder(String name, boolean instant, @Nullable MagnitudeData seconds) {
        this.name = name;
        this.instant = instant;
        this.seconds = seconds;
        fingerprint.add(instant);
        if (seconds != null) {
            captures.addAll(seconds.captures());
            fingerprint.add(seconds);
        }
    }

    /** Short for {@link #modify} with {@link Operation#ADD}. */
    public EffectBuilder add(Attribute attribute, float amount) {
        return modify(attribute, Operation.ADD, Magnitude.of(amount));
    }

    /** Short for {@link #modify} with {@link Operation#MULTIPLY}. */
    public EffectBuilder multiply(Attribute attribute, float factor) {
        return modify(attribute, Operation.MULTIPLY, Magnitude.of(factor));
    }

    /** Changes an attribute: its base value if the effect is instant or periodic. A target without it ignores this. */
    public EffectBuilder modify(Attribute attribute, Operation operation, Magnitude magnitude) {
        modifiers.add(new Modifier(attribute, operation, magnitude.data));
        captures.addAll(magnitude.data.captures());
        return note("modify", attribute, operation, magnitude.data);
    }

    /**
     * Runs code after the modifiers of an instant or periodic effect, on the server and on a predicting client.
     *
     * @param reads the attributes that it reads with {@link EffectContext#get}
     */
    public EffectBuilder execute(Consumer<EffectContext> execution, Capture... reads) {
        executions.add(execution);
        captures.addAll(Capture.dataOf(reads));
        return note("execute", Capture.dataOf(reads));
    }

    /**
     * Makes the effect execute each time that some seconds have passed, also on the tick of its expiry. Its modifiers
     * then change base values each time, as for poison.
     *
     * @throws IllegalArgumentException unless the period is above 0
     */
    public EffectBuilder every(float periodSeconds) {
        check(periodSeconds > 0 && periodSeconds < 1e9f, "needs a period of over 0 seconds");
        period = periodSeconds;
        return lastingOnly("a period").note(periodSeconds);
    }

    /** Makes a periodic effect also execute as it is applied. */
    public EffectBuilder alsoOnApplication() {
        executesOnApplication = true;
        return note("alsoOnApplication");
    }

    /** Says what the period does after a suspension. It keeps its phase unless told otherwise. */
    public EffectBuilder onResume(Effect.Resume policy) {
        resume = policy;
        return note(policy);
    }

    /** Describes the effect to an {@link EffectQuery}. The target does not get these tags. */
    public EffectBuilder tagged(Tag... tags) {
        assetTags.addAll(List.of(tags));
        return note("tagged", List.of(tags));
    }

    /** Gives the target tags while the effect is in force. */
    public EffectBuilder grants(Tag... tags) {
        grantedTags.addAll(List.of(tags));
        return lastingOnly("granted tags").note(List.of(tags));
    }

    /** Gives the target an ability, at the effect's level, while the effect is in force. */
    public EffectBuilder grants(Ability ability, Effect.Revoke revoke) {
        grantedAbilities.add(new EffectData.GrantedAbility(ability, revoke));
        return lastingOnly("granted abilities").note(ability, revoke);
    }

    /**
     * Shows a {@link Cue}, whose tag is under {@code GameplayCue}.
     *
     * @throws IllegalArgumentException if it is not
     */
    public EffectBuilder cue(Tag tag) {
        Cue.check(tag);
        cues.add(tag);
        return note("cue", tag);
    }

    /** Rejects the application unless the target's tags match. */
    public EffectBuilder requires(TagQuery query) {
        Tag.Group.require(applicationRequirements, query);
        return note("requires", query);
    }

    /** Suspends the effect while the target's tags do not match. Its duration keeps running. */
    public EffectBuilder activeWhile(TagQuery query) {
        Tag.Group.require(ongoingRequirements, query);
        return lastingOnly("an ongoing requirement").note(query);
    }

    /** Removes the effect, and rejects it, when the target's tags match. */
    public EffectBuilder removedWhen(TagQuery query) {
        Tag.Group.require(removalConditions, query);
        return note("removedWhen", query);
    }

    /** Rejects effects whose source had matching tags when it made them, while this one is in force. */
    public EffectBuilder immuneToSources(TagQuery query) {
        Tag.Group.require(immuneToSources, query);
        return lastingOnly("immunity to sources").note(query);
    }

    /** Rejects matching effects while this one is in force. */
    public EffectBuilder immuneTo(EffectQuery query) {
        immuneToEffects.add(query);
        return lastingOnly("immunity").note(query.inputs);
    }

    /** Removes the target's other effects that match, as this one is applied. */
    public EffectBuilder removes(EffectQuery query) {
        removes.add(query);
        return note("removes", query.inputs);
    }

    /** Cancels all the target's running abilities, as this is applied. */
    public EffectBuilder cancelsAbilities() {
        return cancelsAbilities(TagQuery.all());
    }

    /** Cancels those whose own tags match. */
    public EffectBuilder cancelsAbilities(TagQuery query) {
        cancels.add(query);
        return note("cancels", query);
    }

    /** Merges applications, which are otherwise independent. */
    public EffectBuilder stacks(Stacking rules) {
        stacking = rules.toData();
        return lastingOnly("stacks").note(stacking);
    }

    /**
     * Returns the effect, to keep in a {@code static final} field.
     *
     * @throws IllegalArgumentException if it has an execution or changes a meta attribute but is neither instant nor
     *     periodic, or has options for a period but no period
     */
    public Effect build() {
        boolean executes = instant || period > 0;
        check(executes || executions.isEmpty(), "has an execution, so it must be instant or periodic");
        check(
                executes
                        || modifiers.stream()
                                .allMatch(modifier -> !modifier.attribute().data.isMeta()),
                "changes a meta attribute, so it must be instant or periodic");
        check(
                period > 0 || (!executesOnApplication && resume == Effect.Resume.KEEP_PHASE),
                "has no period to set options for");
        return new Effect(name, toData(), fingerprint);
    }

    private EffectData toData() {
        boolean followsSource = captures.stream().anyMatch(capture -> capture.ofSource() && !capture.snapshot());
        boolean needsSourceTags = !executions.isEmpty()
                || (seconds != null && seconds.isCustom())
                || modifiers.stream()
                        .anyMatch(each -> each.magnitude().isCustom()
                                || each.attribute().data.isMeta());
        return new EffectData(
                instant,
                seconds,
                period,
                executesOnApplication,
                resume,
                List.copyOf(modifiers),
                List.copyOf(executions),
                List.copyOf(captures),
                TagSet.of(assetTags),
                TagSet.of(grantedTags),
                List.copyOf(grantedAbilities),
                List.copyOf(cues),
                List.copyOf(applicationRequirements),
                List.copyOf(ongoingRequirements),
                List.copyOf(removalConditions),
                List.copyOf(immuneToSources),
                List.copyOf(immuneToEffects),
                List.copyOf(removes),
                List.copyOf(cancels),
                stacking,
                followsSource,
                needsSourceTags);
    }

    private EffectBuilder lastingOnly(String what) {
        check(!instant, "is instant, so it cannot have " + what + "; give it a duration");
        return note(what);
    }

    private EffectBuilder note(Object... inputs) {
        fingerprint.add(inputs);
        return this;
    }

    private void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException("The effect \"" + name + "\" " + otherwise);
        }
    }
}
