package dev.madang.abilities;

import dev.madang.abilities.internal.runtime.Abilities;
import dev.madang.abilities.internal.runtime.AbilityScheduler;
import dev.madang.abilities.internal.runtime.AttributeValue;
import dev.madang.abilities.internal.runtime.Attributes;
import dev.madang.abilities.internal.runtime.Cues;
import dev.madang.abilities.internal.runtime.DerivedState;
import dev.madang.abilities.internal.runtime.EffectSpecs;
import dev.madang.abilities.internal.runtime.Effects;
import dev.madang.abilities.internal.runtime.Triggers;
import dev.madang.abilities.internal.tags.TagCount;
import dev.madang.abilities.internal.tags.TagIndex;
import dev.madang.internal.engine.Subsystem;
import dev.madang.state.StateList;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An actor's tags, attributes, effects and abilities. Add one to a pawn, to any other actor, or to a {@link Player} so
 * that it outlives a respawn. All of it is state, and the owner's client predicts all of it.
 *
 * <pre>{@code
 * final AbilitySystem abilities = add(new AbilitySystem(Moves.STATS));
 * // ...
 * abilities.grant(Moves.DASH);
 * // ...
 * if (input.dash()) {
 *     abilities.activate(Moves.DASH);
 * }
 * Vec2 step = input.move().clampLength(1).times(abilities.get(Moves.SPEED) * deltaTime());
 * }</pre>
 *
 * <p>Use it on the world's thread, and from {@code beginPlay} on. A method that changes it acts on the server and on
 * the client that predicts it. Anywhere else, and from a view, it does nothing, so shared code needs no check. A tag,
 * effect or ability that is in no {@code static final} field is an error.
 */
public final class AbilitySystem extends AbilityState implements Tagged {
    private transient @Nullable StateList<TagCount> indexed;
    private transient long @Nullable [] tagIndex;

    AbilitySystem() {}

    /** Creates a system that has the attributes of some sets at their initial values, with {@link Replication#MIXED}. */
    public AbilitySystem(AttributeSet... sets) {
        this(Replication.MIXED, sets);
    }

    /** Creates a system that has the attributes of some sets, and says which clients get its active effects. */
    public AbilitySystem(Replication replication, AttributeSet... sets) {
        this.replication = replication;
        for (AttributeSet set : sets) {
            set.members().forEach(attribute -> Attributes.add(this, attribute));
        }
    }

    /** Returns an actor's own system, or else that of the player who possesses it or one whose avatar it is, or null. */
    public static @Nullable AbilitySystem find(@Nullable Actor actor) {
        AbilitySystem own = actor == null ? null : actor.find(AbilitySystem.class);
        AbilitySystem found = own == null && actor instanceof Pawn<?> pawn ? find(pawn.player()) : own;
        if (found != null || actor == null || !actor.isAlive()) {
            return found;
        }
        Actor owner = Subsystem.of(actor.world(), AbilityScheduler.class, AbilityScheduler::new)
                .ownerOf(actor);
        return owner == null ? null : owner.find(AbilitySystem.class);
    }

    /** Applies an effect to an actor, and does nothing if it has no system. It returns whether it was applied. */
    public static boolean applyTo(Actor target, EffectSpec spec) {
        AbilitySystem system = find(target);
        return system != null && system.apply(spec).isApplied();
    }

    /** Returns the body that acts: the one that was set, or a player's pawn, or else this actor. Null while there is none. */
    public @Nullable Actor findAvatar() {
        if (avatar.id() != 0) {
            return avatar.get(world());
        }
        return actor() instanceof Player player ? player.pawn() : actor();
    }

    /** Names another actor as the body that acts, such as a vehicle or a turret; null goes back to the usual one. */
    public void setAvatar(@Nullable Actor body) {
        change(() -> {
            AvatarWatch.expectChange(this);
            avatar = Ref.to(body);
        });
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The list is replaced whenever it changes.
    public boolean has(Tag tag) {
        long[] keys = tagIndex;
        if (indexed != tagCounts || keys == null) {
            indexed = tagCounts;
            tagIndex = keys = TagIndex.of(tagCounts, held -> held.key);
        }
        return TagIndex.contains(keys, tag.key);
    }

    @Override
    public boolean hasExactly(Tag tag) {
        return explicitCount(tag) > 0;
    }

    /** Returns how many times a tag and its descendants are held. */
    public int count(Tag tag) {
        return tagCounts.stream()
                .filter(held -> held.tag().is(tag))
                .mapToInt(TagCount::count)
                .sum();
    }

    /** Returns how many times that very tag is held. */
    public int explicitCount(Tag tag) {
        return tagCounts.stream()
                .filter(held -> held.tag().equals(tag))
                .mapToInt(TagCount::count)
                .sum();
    }

    /** Returns the explicit tags that are held now. */
    public TagSet tags() {
        return TagSet.of(tagCounts.stream().map(TagCount::tag).toList());
    }

    /**
     * Holds a tag once more, with no effect behind it. It stays until {@link #removeTag}.
     *
     * @throws IllegalArgumentException if the tag is in no {@code static final} field or {@link TagTable}
     */
    public void addTag(Tag tag) {
        changeLoose(tag, 1);
    }

    /** Undoes one {@link #addTag}. It leaves what effects and abilities grant, and does nothing if there was none. */
    public void removeTag(Tag tag) {
        changeLoose(tag, -1);
    }

    /** Adds those attributes of a set that this system lacks. */
    public void addAttributes(AttributeSet set) {
        change(() -> {
            set.members().forEach(attribute -> Attributes.add(this, attribute));
            Attributes.recompute(this, null);
        });
    }

    /**
     * Tells whether this system has an attribute. On a client, another player's lacks those that are {@link
     * Attribute#ownerOnly}.
     */
    public boolean has(Attribute attribute) {
        return Attributes.find(this, attribute) != null || metaAttributes.contains(attribute);
    }

    /** Returns the attributes that keep a value. Of the clients, only the owner's knows those that are for the owner. */
    public List<Attribute> attributes() {
        return Stream.of(attributes, confirmedAttributes, ownerAttributes, confirmedOwnerAttributes)
                .flatMap(List::stream)
                .map(AttributeValue::attribute)
                .toList();
    }

    /**
     * Returns an attribute's current value: its base value with the modifiers of lasting effects. A meta attribute is
     * 0.
     *
     * @throws IllegalArgumentException if this system {@linkplain #has(Attribute) lacks} it
     */
    public float get(Attribute attribute) {
        return Attributes.get(this, attribute).current();
    }

    /**
     * Returns an attribute's base value, which instant and periodic effects change, and other effects leave alone.
     *
     * @throws IllegalArgumentException if this system {@linkplain #has(Attribute) lacks} it
     */
    public float base(Attribute attribute) {
        return Attributes.get(this, attribute).base();
    }

    /**
     * Sets a base value, clamped to its bounds, as for a respawn. Immunities and cues apply only to effects.
     *
     * @throws IllegalArgumentException if this system lacks the attribute, it is a meta attribute, or the value is NaN
     */
    public void setBase(Attribute attribute, float value) {
        change(() -> Attributes.setBase(this, attribute, value, null));
    }

    /** Says how an attribute came by its value. It lists no modifiers on a client that gets no effects. */
    public Explanation explain(Attribute attribute) {
        return Attributes.explain(this, attribute);
    }

    /** Prepares an effect at level 1, with this system as its source, and takes the source's snapshots. */
    public EffectSpec spec(Effect effect) {
        return EffectSpecs.create(effect, this);
    }

    /** Applies an effect to this system at level 1, with this system as its source. The handle says what came of it. */
    public EffectHandle apply(Effect effect) {
        return apply(spec(effect));
    }

    /**
     * Applies a prepared effect to this system. It checks immunity, then requirements, then stacking.
     *
     * @throws IllegalArgumentException if it would make an attribute depend on itself
     */
    public EffectHandle apply(EffectSpec spec) {
        scheduler().host.catalog().requireKnown(spec.effect());
        return change(EffectHandle.NONE, () -> Effects.apply(this, spec));
    }

    /** Removes an effect with all its stacks, and returns false if it was not there. */
    public boolean remove(EffectHandle handle) {
        return removeStacks(handle, Integer.MAX_VALUE);
    }

    /** Takes some stacks off an effect, and removes it with the last. It returns false if the effect was not there. */
    public boolean removeStacks(EffectHandle handle, int stacks) {
        return change(false, () -> Effects.removeStacks(this, handle.number(), Math.max(0, stacks)));
    }

    /** Removes the effects that match, and returns how many there were. */
    public int remove(EffectQuery query) {
        return change(0, () -> Effects.removeIf(this, active -> query.matches(active.effect())));
    }

    /** Returns the lasting effects, oldest first. Which clients have them depends on the {@link Replication}. */
    public List<ActiveEffect> effects() {
        return List.copyOf(effectList());
    }

    /** Returns the stacks of an effect, over all its instances. */
    public int stacks(Effect effect) {
        return effectList().stream()
                .filter(active -> active.effect() == effect)
                .mapToInt(ActiveEffect::stacks)
                .sum();
    }

    /** Tells whether a lasting cue with a tag, or a descendant of it, is showing. It is for views, on any peer. */
    public boolean hasCue(Tag tag) {
        return cues.stream().anyMatch(cue -> cue.tag().is(tag));
    }

    /**
     * Fires a {@link Cue.Kind#EXECUTED} cue with no effect behind it, which observers on every peer get.
     *
     * @throws IllegalArgumentException if the tag is undeclared, or is not under {@code GameplayCue}
     */
    public void executeCue(Tag tag, float magnitude) {
        Cue.check(tag);
        Cue cue = new Cue(scheduler().declared(tag), Cue.Kind.EXECUTED, Ref.to(actor()), 1, magnitude);
        change(() -> Cues.execute(this, cue, false));
    }

    /** Grants an ability at level 1, so that it can be activated. It stays until {@link #revoke}. */
    public void grant(Ability ability) {
        grant(ability, 1);
    }

    /** Grants an ability, or changes its level. Its effects get that level, at which their {@link Curve}s are read. */
    public void grant(Ability ability, float level) {
        scheduler().host.catalog().requireKnown(ability);
        change(() -> Abilities.grant(this, new Abilities.Grant(ability, level, 0)));
    }

    /** Undoes {@link #grant}, and cancels the ability unless an effect grants it too. */
    public void revoke(Ability ability) {
        change(() -> {
            Abilities.revoke(this, ability, 0, true);
            DerivedState.update(this);
        });
    }

    /** Returns the granted abilities, oldest first. Of the clients, only the owner's knows them. */
    public List<Ability> abilities() {
        return grants.stream().map(Abilities.Grant::ability).distinct().toList();
    }

    /** Tells whether an ability is granted, directly or by an effect. Of the clients, only the owner's knows. */
    public boolean isGranted(Ability ability) {
        return Abilities.grantOf(this, ability) != null;
    }

    /** Tells whether an ability is running. A local-only one is not state, and does not count. */
    public boolean isActive(Ability ability) {
        return running.stream().anyMatch(each -> each.ability() == ability);
    }

    /** Says whether an ability could start now, and changes nothing, so a view may ask. */
    public Verdict canActivate(Ability ability) {
        return Abilities.check(this, ability, null);
    }

    /** Starts an ability and runs it to its first wait, or says why not. */
    public Verdict activate(Ability ability) {
        return Abilities.activate(this, ability, null, true);
    }

    /** Starts the oldest granted ability whose own tags match and that can start. If none can, it gives the last reason. */
    public Verdict activate(TagQuery query) {
        Verdict verdict = Verdict.NOT_GRANTED;
        for (Ability ability : abilities()) {
            verdict = !verdict.isOk() && query.matches(ability.data.tags()) ? activate(ability) : verdict;
        }
        return verdict;
    }

    /** Cancels every activation of an ability. */
    public void cancel(Ability ability) {
        change(() -> Abilities.cancelIf(this, ability::equals));
    }

    /** Cancels the running abilities whose own tags match. */
    public void cancel(TagQuery query) {
        change(() -> Abilities.cancelMatching(this, query));
    }

    /** Returns the seconds until an ability's cooldown is over, or 0. */
    public float cooldownLeft(Ability ability) {
        return Abilities.cooldownLeft(this, ability);
    }

    /** Makes a press of an input start an ability, whenever that is granted. An input may have several. */
    public void bind(Tag input, Ability ability) {
        Triggers.Binding binding = new Triggers.Binding(scheduler().declared(input), ability);
        change(() -> {
            bindings.remove(binding);
            bindings.add(binding);
        });
    }

    /** Undoes every {@link #bind} of an input. An ability that is running goes on. */
    public void unbind(Tag input) {
        change(() -> bindings.removeIf(binding -> binding.input().equals(input)));
    }

    /** Says whether an input is down. Call it from {@code Pawn.control}, on every tick. */
    public void input(Tag input, boolean down) {
        Triggers.input(this, input, down);
    }

    /** Says what the player points at, for {@link Targeting} to check. Call it from {@code Pawn.control}. */
    public void aim(Targets targets) {
        change(() -> aim = targets);
    }

    /** Returns what was last aimed at. It comes from a client, and has not been checked. */
    public Targets aim() {
        return aim == null ? Targets.of() : aim;
    }

    /** Confirms the targets of every ability that waits for that. */
    public void confirmTargets() {
        change(() -> Abilities.activations(this).forEach(activation -> activation.confirmed = true));
    }

    /** Gives an event to the abilities that wait for it or are triggered by it, and returns how many it started. */
    public int send(GameplayEvent event) {
        Tag tag = scheduler().declared(event.tag());
        return Triggers.event(
                this, new GameplayEvent(tag, event.source(), event.target(), event.magnitude(), event.point()));
    }

    @Override
    protected void endPlay() {
        // When this is removed from an actor that lives on, its activations must not outlast it.
        actor().components(Activation.class).forEach(Component::remove);
        actor().components(AvatarWatch.class).forEach(Component::remove);
    }

    private void changeLoose(Tag tag, int by) {
        Tag known = scheduler().declared(tag);
        change(() -> {
            TagCount.add(looseTags, known, by);
            DerivedState.update(this);
        });
    }

    private void change(Runnable code) {
        scheduler().change(this, code);
    }

    private <T> T change(T otherwise, Supplier<T> code) {
        List<T> result = new ArrayList<>(1);
        change(() -> result.add(code.get()));
        return result.isEmpty() ? otherwise : result.get(0);
    }
}
