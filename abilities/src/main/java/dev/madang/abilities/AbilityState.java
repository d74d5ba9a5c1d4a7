package dev.madang.abilities;

import static dev.madang.internal.codec.NeededFor.Use.SHARED_PREDICTION;

import dev.madang.abilities.internal.AbilitiesBridge;
import dev.madang.abilities.internal.definitions.AbilityData;
import dev.madang.abilities.internal.definitions.AttributeData;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.abilities.internal.runtime.Abilities;
import dev.madang.abilities.internal.runtime.AbilityScheduler;
import dev.madang.abilities.internal.runtime.ActivationState;
import dev.madang.abilities.internal.runtime.AttributeValue;
import dev.madang.abilities.internal.runtime.CueTracker;
import dev.madang.abilities.internal.runtime.Cues;
import dev.madang.abilities.internal.runtime.EffectEvaluation;
import dev.madang.abilities.internal.runtime.EffectIndex;
import dev.madang.abilities.internal.runtime.LocalActivation;
import dev.madang.abilities.internal.runtime.Notifications;
import dev.madang.abilities.internal.runtime.SystemState;
import dev.madang.abilities.internal.runtime.Triggers;
import dev.madang.abilities.internal.tags.TagCount;
import dev.madang.internal.codec.NeededFor;
import dev.madang.internal.engine.Subsystem;
import dev.madang.state.Audience;
import dev.madang.state.Predicted;
import dev.madang.state.Replicated;
import dev.madang.state.Route;
import dev.madang.state.Rpc;
import dev.madang.state.ServerOnly;
import dev.madang.state.StateList;
import dev.madang.state.StateMap;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The state of an {@link AbilitySystem}, and who sees which part. A field's audience is fixed, so what can differ by
 * instance or by attribute is kept in one of several fields.
 */
@Predicted
abstract sealed class AbilityState extends Component permits AbilitySystem {
    @Replicated
    Replication replication = Replication.MIXED;

    /** Empty for the usual one. */
    @Replicated
    Ref<Actor> avatar = Ref.empty();

    @Replicated(onChange = "attributesSeen")
    StateList<AttributeValue> attributes = new StateList<>();

    @Replicated(to = Audience.OWNER, onChange = "ownerAttributesSeen")
    StateList<AttributeValue> ownerAttributes = new StateList<>();

    @Replicated(onChange = "confirmedAttributesSeen", notifyAlways = true)
    StateList<AttributeValue> confirmedAttributes = new StateList<>();

    @Replicated(to = Audience.OWNER, onChange = "confirmedOwnerAttributesSeen", notifyAlways = true)
    StateList<AttributeValue> confirmedOwnerAttributes = new StateList<>();

    /** Which ones the system has. They keep no value. */
    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    StateList<Attribute> metaAttributes = new StateList<>();

    /** From all grantors together. It is replaced on change, which is how the index knows. */
    @Replicated(onChange = "tagsSeen")
    StateList<TagCount> tagCounts = new StateList<>();

    @Replicated(onChange = "cuesSeen")
    StateList<Cues.Lasting> cues = new StateList<>();

    /** Its callback follows that of the cues, and so marks the end of the first sight of this actor. */
    @Replicated(onChange = "appeared")
    boolean begun;

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    StateList<TagCount> looseTags = new StateList<>();

    /** The number of the newest effect or activation. */
    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    int lastNumber;

    @Replicated
    StateList<ActiveEffect> fullEffects = new StateList<>();

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    StateList<ActiveEffect> mixedEffects = new StateList<>();

    @ServerOnly
    StateList<ActiveEffect> minimalEffects = new StateList<>();

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    StateList<Abilities.Grant> grants = new StateList<>();

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    StateList<Abilities.Running> running = new StateList<>();

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    StateMap<Abilities.Memory, Float> memory = new StateMap<>();

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    StateList<Triggers.Binding> bindings = new StateList<>();

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    StateList<Tag> heldInputs = new StateList<>();

    @Replicated(to = Audience.OWNER)
    @NeededFor(SHARED_PREDICTION)
    @Nullable
    Targets aim;

    /** Null until the actor is in a world, since a pool can reuse only an actor whose transient fields start immutable. */
    private transient @Nullable SystemFields fields;

    private transient LocalActivation.@Nullable OwnerData local;

    private transient @Nullable AbilityScheduler scheduler;
    private transient boolean seen;

    AbilityState() {
        Subsystem.link(this, state -> ((AbilityState) state).findSubsystem());
    }

    @Override
    protected final void beginPlay() {
        begun = true;
        checkReplication();
    }

    /** The world asks whenever the actor has been spawned or restored, which is when its effects may be new. */
    private Subsystem findSubsystem() {
        scheduler().markStale(self());
        fields().effectIndex = null;
        return scheduler();
    }

    final AbilityScheduler scheduler() {
        if (scheduler == null) {
            scheduler = Subsystem.of(world(), AbilityScheduler.class, AbilityScheduler::new);
            fields = new SystemFields();
        }
        return scheduler;
    }

    /** Returns the active effects, oldest first. */
    final List<ActiveEffect> effectList() {
        return replication == Replication.MIXED
                ? mixedEffects
                : replication == Replication.FULL ? fullEffects : minimalEffects;
    }

    final void checkReplication() {
        Player owner = replication == Replication.MINIMAL ? actor().owner() : null;
        if (owner != null && !owner.isBot()) {
            throw new IllegalStateException(actor() + " is predicted by its owner, who gets no effects under"
                    + " Replication.MINIMAL; use MIXED or FULL");
        }
    }

    @Rpc(Route.COSMETIC)
    final void on(Cues.Own message) {
        Cues.show(self(), message.cue());
    }

    @Rpc(Route.COSMETIC)
    final void on(Cues.Periodic message) {
        Cues.show(self(), message.cue());
    }

    @Rpc(Route.COSMETIC)
    final void on(Cues.Inflicted message) {
        Cues.show(self(), message.cue());
    }

    final void attributesSeen(StateList<AttributeValue> old) {
        Notifications.showAttributes(self(), old, attributes);
    }

    final void ownerAttributesSeen(StateList<AttributeValue> old) {
        Notifications.showAttributes(self(), old, ownerAttributes);
    }

    final void confirmedAttributesSeen(StateList<AttributeValue> old) {
        Notifications.showAttributes(self(), old, confirmedAttributes);
    }

    final void confirmedOwnerAttributesSeen(StateList<AttributeValue> old) {
        Notifications.showAttributes(self(), old, confirmedOwnerAttributes);
    }

    final void tagsSeen(StateList<TagCount> old) {
        Notifications.showTags(self(), old);
    }

    final void cuesSeen(StateList<Cues.Lasting> old) {
        Cues.showChanges(self(), old, !seen);
    }

    final void appeared(boolean old) {
        // With no cues, their callback has not run.
        if (cues.isEmpty()) {
            CueTracker.startOver(self());
        }
        seen = true;
    }

    private AbilitySystem self() {
        return (AbilitySystem) this;
    }

    private SystemFields fields() {
        return fields != null ? fields : new SystemFields();
    }

    /** Opens the fields to the runtime. */
    private final class SystemFields implements SystemState {
        private @Nullable EffectIndex effectIndex;

        @Override
        public AbilityScheduler scheduler() {
            return AbilityState.this.scheduler();
        }

        @Override
        public boolean isInWorld() {
            return scheduler != null;
        }

        @Override
        public void checkReplication() {
            AbilityState.this.checkReplication();
        }

        @Override
        public Ref<Actor> namedAvatar() {
            return avatar;
        }

        @Override
        public List<AttributeValue> attributeValues(boolean ownerOnly, boolean notifyAlways) {
            if (notifyAlways) {
                return ownerOnly ? confirmedOwnerAttributes : confirmedAttributes;
            }
            return ownerOnly ? ownerAttributes : attributes;
        }

        @Override
        public List<Attribute> metaAttributes() {
            return metaAttributes;
        }

        @Override
        public List<TagCount> looseTags() {
            return looseTags;
        }

        @Override
        public List<TagCount> tagCounts() {
            return tagCounts;
        }

        @Override
        public void setTagCounts(StateList<TagCount> counts) {
            tagCounts = counts;
        }

        @Override
        public List<Cues.Lasting> cues() {
            return cues;
        }

        @Override
        public void setCues(StateList<Cues.Lasting> newCues) {
            cues = newCues;
        }

        @Override
        public int lastNumber() {
            return lastNumber;
        }

        @Override
        public int takeNumber() {
            return ++lastNumber;
        }

        @Override
        public List<ActiveEffect> effects() {
            return effectList();
        }

        @Override
        public EffectIndex effectIndex() {
            if (effectIndex == null) {
                effectIndex = new EffectIndex(effectList());
            }
            return effectIndex;
        }

        @Override
        public List<Abilities.Grant> grants() {
            return grants;
        }

        @Override
        public List<Abilities.Running> running() {
            return running;
        }

        @Override
        public Map<Abilities.Memory, Float> memory() {
            return memory;
        }

        @Override
        public List<Triggers.Binding> bindings() {
            return bindings;
        }

        @Override
        public List<Tag> heldInputs() {
            return heldInputs;
        }

        @Override
        public LocalActivation.OwnerData local() {
            if (local == null) {
                local = new LocalActivation.OwnerData();
            }
            return local;
        }
    }

    /** The bridge by which the runtime reaches this package. */
    static final class Internals implements AbilitiesBridge {
        @Override
        public AbilityData dataOf(Ability ability) {
            return ability.data;
        }

        @Override
        public EffectData dataOf(Effect effect) {
            return effect.data;
        }

        @Override
        public AttributeData dataOf(Attribute attribute) {
            return attribute.data;
        }

        @Override
        public SystemState stateOf(AbilitySystem system) {
            return ((AbilityState) system).fields();
        }

        @Override
        public ActivationState stateOf(Activation activation) {
            return activation.new ActivationFields();
        }

        @Override
        public Activation newActivation(boolean serverOnly) {
            return serverOnly ? new Activation.Secret() : new Activation.Shared();
        }

        @Override
        public void noteTryWithAvatar(AbilitySystem system, Ability ability) {
            AvatarWatch.noteTry(system, ability);
        }

        @Override
        public EffectContext contextOf(EffectEvaluation evaluation) {
            return new EffectContext(evaluation);
        }
    }
}
