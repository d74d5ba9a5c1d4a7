package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.Tag;
import dev.madang.abilities.internal.AbilitiesBridge;
import dev.madang.abilities.internal.tags.TagCount;
import dev.madang.state.StateList;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.List;
import java.util.Map;

/**
 * The fields of one {@link AbilitySystem}, as the runtime reaches them. A restore may replace any of the lists, so keep
 * none beyond a call.
 */
public interface SystemState {
    static SystemState of(AbilitySystem system) {
        return AbilitiesBridge.INSTANCE.stateOf(system);
    }

    AbilityScheduler scheduler();

    boolean isInWorld();

    /** Throws if a person owns the system although its effects are sent to nobody. */
    void checkReplication();

    /** Returns the avatar that the game named, which is empty for the usual one. */
    Ref<Actor> namedAvatar();

    /** Returns the field that holds the attributes with one way of replicating. */
    List<AttributeValue> attributeValues(boolean ownerOnly, boolean notifyAlways);

    List<Attribute> metaAttributes();

    /** Returns the tags that were added with no effect or ability behind them. */
    List<TagCount> looseTags();

    /** Returns the tags from all grantors together. Change them with {@link #setTagCounts} only. */
    List<TagCount> tagCounts();

    void setTagCounts(StateList<TagCount> counts);

    List<Cues.Lasting> cues();

    void setCues(StateList<Cues.Lasting> cues);

    /** Returns the number of the newest effect or activation. */
    int lastNumber();

    /** Counts one more effect or activation, and returns its number. */
    int takeNumber();

    /** Returns the active effects, oldest first, and so in order of number. Only {@link Effects} may change the list. */
    List<ActiveEffect> effects();

    EffectIndex effectIndex();

    List<Abilities.Grant> grants();

    List<Abilities.Running> running();

    Map<Abilities.Memory, Float> memory();

    List<Triggers.Binding> bindings();

    List<Tag> heldInputs();

    /** Returns what local-only abilities keep, which is outside the simulation. */
    LocalActivation.OwnerData local();
}
