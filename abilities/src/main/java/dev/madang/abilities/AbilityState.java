package dev.madang.abilities;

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
import java.util.function.Consumer;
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
    StateList<TagCount> looseTags = new StateList<>();

    /** The number of the newest effect or activation. */
    @Replicated(to = Audience.OWNER)
    int lastNumber;

    @Replicated
    StateList<ActiveEffect> fullEffects = new StateList<>();

    @Replicated(to = Audience.OWNER)
    StateList<ActiveEffect> mixedEffects = new StateList<>();

    @ServerOnly
    StateList<ActiveEffect> minimalEffects = new StateList<>();

    @Replicated(to = Audience.OWNER)
    StateList<Abilities.Grant> grants = new StateList<>();

    @Replicated(to = Audience.OWNER)
    StateList<Abilities.Running> running = new StateList<>();

    @Replicated(to = Audience.OWNER)
    StateMap<Abilities.Memory, Float> memory = new StateMap<>();

    @Replicated(to = Audience.OWNER)
    StateList<Triggers.Binding> bindings = new StateList<>();

    @Replicated(to = Audience.OWNER)
    StateList<Tag> heldInputs = new StateList<>();

    @Replicated(to = Audience.OWNER)
    @Nullable
    Targets aim;

    transient @Nullable List<LocalActivation> locals;
    /** What local-only abilities that are instanced per owner remember. */
    transient @Nullable Map<Abilities.Memory, Float> localMemory;

    private transient @Nullable Scheduler scheduler;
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
        scheduler().note(self());
        return scheduler();
    }

    final Scheduler scheduler() {
        if (scheduler == null) {
            scheduler = Subsystem.of(world(), Scheduler.class, Scheduler::new);
        }
        return scheduler;
    }

    /** Returns the active effects, oldest first. */
    final List<ActiveEffect> effectList() {
        return replication == Replication.MIXED
                ? mixedEffects
                : replication == Replication.FULL ? fullEffects : minimalEffects;
    }

    final void tell(Consumer<AbilityListener> news) {
        Listeners.tell(self(), news);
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
        Listeners.showAttributes(self(), old, attributes);
    }

    final void ownerAttributesSeen(StateList<AttributeValue> old) {
        Listeners.showAttributes(self(), old, ownerAttributes);
    }

    final void confirmedAttributesSeen(StateList<AttributeValue> old) {
        Listeners.showAttributes(self(), old, confirmedAttributes);
    }

    final void confirmedOwnerAttributesSeen(StateList<AttributeValue> old) {
        Listeners.showAttributes(self(), old, confirmedOwnerAttributes);
    }

    final void tagsSeen(StateList<TagCount> old) {
        Listeners.showTags(self(), old);
    }

    final void cuesSeen(StateList<Cues.Lasting> old) {
        Cues.showChanges(self(), old, !seen);
    }

    final void appeared(boolean old) {
        // With no cues, their callback has not run.
        if (cues.isEmpty()) {
            CueWatch.startOver(self());
        }
        seen = true;
    }

    private AbilitySystem self() {
        return (AbilitySystem) this;
    }
}
