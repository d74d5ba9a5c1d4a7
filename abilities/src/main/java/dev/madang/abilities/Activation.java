package dev.madang.abilities;

import static dev.madang.internal.codec.NeededFor.Use.SHARED_PREDICTION;

import dev.madang.abilities.internal.runtime.Abilities;
import dev.madang.abilities.internal.runtime.ActivationState;
import dev.madang.abilities.internal.runtime.LocalActivation;
import dev.madang.abilities.internal.runtime.Triggers;
import dev.madang.internal.codec.NeededFor;
import dev.madang.state.Audience;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.ServerOnly;
import dev.madang.state.StateList;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Ref;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One run of an ability, which its steps get. It is a component of the owner for as long as it lasts, so it is predicted,
 * rolled back and saved mid-step. Use it on the world's thread, and do not keep it.
 */
public abstract sealed class Activation extends Component {
    @Predicted
    static final class Shared extends Activation {}

    @ServerOnly
    static final class Secret extends Activation {}

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    @Nullable
    Ability ability;

    /** That of its entry among the owner's running abilities; 0 for a local-only one. */
    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    int number;

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    float level;

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    Ref<Actor> owner = Ref.empty();

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    Ref<Actor> avatar = Ref.empty();

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    @Nullable
    GameplayEvent event;

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    Targets targets = Targets.of();

    /** The latest event of each tag that has come since the start. */
    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    StateList<GameplayEvent> inbox = new StateList<>();

    /** The inputs that have been pressed since the start. */
    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    StateList<Tag> presses = new StateList<>();

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    boolean confirmed;

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    boolean ended;

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    boolean cancelled;

    Activation() {}

    /** Returns the ability that this is a run of. */
    public final Ability ability() {
        return Objects.requireNonNull(ability);
    }

    /** Returns the level at which the ability was granted. */
    public final float level() {
        return level;
    }

    /** Returns the system that runs the ability. */
    public final AbilitySystem owner() {
        return (number == 0 ? Objects.requireNonNull(owner.get(world())) : actor()).component(AbilitySystem.class);
    }

    /** Returns the body that acts. If that is despawned the ability is cancelled, and in {@code onEnd} this throws. */
    public final Actor avatar() {
        Actor body = avatar.refersTo(actor()) ? actor() : avatar.get(world());
        if (body == null) {
            throw new IllegalStateException(
                    "The avatar of \"" + ability + "\" is gone; ask owner().findAvatar() first");
        }
        return body;
    }

    /**
     * Returns the {@link #avatar()} as one of the game's classes.
     *
     * @throws ClassCastException if it is of another class
     */
    public final <A extends Actor> A avatar(Class<A> type) {
        return type.cast(avatar());
    }

    /** Returns the event that was last waited for, or else the one that triggered the ability, and throws if neither. */
    public final GameplayEvent event() {
        if (event == null) {
            throw new IllegalStateException("\"" + ability + "\" has had no event; use onEvent or Tasks.event");
        }
        return event;
    }

    /** Returns what {@link Tasks#targets} last chose. */
    public final Targets targets() {
        return targets;
    }

    /** Tells whether an input that is bound to the ability is down. */
    public final boolean isInputDown() {
        return Triggers.isHeld(owner(), ability());
    }

    /**
     * Checks the cooldown and the cost again, and applies both. If either refuses, it cancels and returns false. It is
     * for an ability that {@linkplain AbilityBuilder#commitsManually commits manually}.
     */
    public final boolean commit() {
        return commit(true, true);
    }

    /** Does the half of {@link #commit} that concerns the cost, as for each pulse of a channelled spell. */
    public final boolean commitCost() {
        return commit(true, false);
    }

    /** Does the half of {@link #commit} that concerns the cooldown, as to start that only when the ability is over. */
    public final boolean commitCooldown() {
        return commit(false, true);
    }

    /** Prepares an effect at the ability's level, with the ability's tags among the source's. */
    public final EffectSpec spec(Effect effect) {
        return Abilities.spec(owner(), ability(), level, effect);
    }

    /** Applies an effect to the owner, at the ability's level. A lasting one outlives the ability. */
    public final EffectHandle applyToSelf(Effect effect) {
        return owner().apply(spec(effect));
    }

    /** Applies an effect to each of the {@link #targets} that has an ability system. */
    public final void applyToTargets(Effect effect) {
        EffectSpec spec = spec(effect);
        resolve(targets).forEach(target -> AbilitySystem.applyTo(target, spec));
    }

    /** Keeps a number under a tag for as long as the ability's instance lasts. It is state, unless that is local-only. */
    public final void remember(Tag key, float value) {
        Abilities.Memory memory = memoryOf(owner().scheduler().declared(key));
        if (actor() instanceof LocalActivation local) {
            local.memory().put(memory, value);
        } else {
            Abilities.remember(owner(), memory, value);
        }
    }

    /** Returns what was remembered under a tag, or 0. */
    public final float recall(Tag key) {
        return (actor() instanceof LocalActivation local ? local.memory() : owner().memory)
                .getOrDefault(memoryOf(key), 0f);
    }

    /** Ends the ability, and its steps where they stand. A second call does nothing. */
    public final void end() {
        Abilities.end(this, false);
    }

    /** Ends the ability as {@link #end} does, but {@link #wasCancelled} and listeners say that it was cut short. */
    public final void cancel() {
        Abilities.end(this, true);
    }

    /** Tells {@code onEnd} how the ability ended. */
    public final boolean wasCancelled() {
        return cancelled;
    }

    final boolean hasSeparateAvatar() {
        return !avatar.refersTo(actor());
    }

    final boolean hasLostAvatar() {
        return avatar.get(world()) == null;
    }

    final boolean takeEvent(Tag tag) {
        for (int i = 0; i < inbox.size(); i++) {
            if (inbox.get(i).tag().is(tag)) {
                event = inbox.remove(i);
                return true;
            }
        }
        return false;
    }

    final void chooseTargets(Targeting targeting) {
        Targets chosen = world().asSeenBy(actor().owner(), () -> targeting.choose(this));
        if (chosen == null) {
            refuse(Verdict.INVALID_TARGET);
        } else {
            targets = chosen;
        }
    }

    /** Returns those of the targets that are alive. */
    final List<Actor> resolve(Targets chosen) {
        return chosen.actors().stream()
                .map(ref -> ref.get(world()))
                .filter(Objects::nonNull)
                .toList();
    }

    private Abilities.Memory memoryOf(Tag key) {
        return new Abilities.Memory(ability(), ability().data.perActivation() ? number : 0, key);
    }

    private boolean commit(boolean cost, boolean cooldown) {
        if (ended) {
            return false;
        }
        Verdict verdict = Abilities.checkCommit(owner(), ability(), level, cost, cooldown);
        if (verdict.isOk()) {
            Abilities.commit(owner(), ability(), level, cost, cooldown);
        } else {
            refuse(verdict);
        }
        return verdict.isOk();
    }

    private void refuse(Verdict reason) {
        Abilities.reportRefusal(owner(), ability(), reason);
        cancel();
    }

    /** Opens the fields to the runtime. */
    final class ActivationFields implements ActivationState {
        @Override
        public void initialize(
                AbilitySystem system, Ability started, float grantedLevel, @Nullable GameplayEvent trigger) {
            ability = started;
            level = grantedLevel;
            owner = Ref.to(system.actor());
            avatar = Ref.to(system.findAvatar());
            event = trigger;
        }

        @Override
        public int number() {
            return number;
        }

        @Override
        public void setNumber(int newNumber) {
            number = newNumber;
        }

        @Override
        public Ref<Actor> owner() {
            return owner;
        }

        @Override
        public Ref<Actor> avatar() {
            return avatar;
        }

        @Override
        public List<GameplayEvent> inbox() {
            return inbox;
        }

        @Override
        public List<Tag> presses() {
            return presses;
        }

        @Override
        public boolean ended() {
            return ended;
        }

        @Override
        public void markEnded(boolean wasCancelled) {
            ended = true;
            cancelled = wasCancelled;
        }
    }
}
