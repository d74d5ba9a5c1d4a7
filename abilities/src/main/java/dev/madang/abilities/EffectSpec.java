package dev.madang.abilities;

import dev.madang.state.StateList;
import dev.madang.state.StateMap;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An effect that is ready to apply, from {@link AbilitySystem#spec}. It can be state, so a projectile can carry what its
 * shooter was when it fired. Treat it as immutable.
 *
 * @param source the actor whose ability system made it
 * @param sourceTags what that held then, and the tags of the ability that asked
 * @param captured the last known value of each attribute that the effect captures
 * @param callerValues for {@link Magnitude#setByCaller}
 */
public record EffectSpec(
        Effect effect,
        float level,
        Ref<Actor> source,
        TagSet sourceTags,
        StateList<Float> captured,
        StateMap<Tag, Float> callerValues) {

    static EffectSpec of(Effect effect, AbilitySystem source) {
        StateList<Float> captured = new StateList<>();
        for (Capture capture : effect.captures) {
            captured.add(capture.ofSource ? capture.readFrom(source) : 0);
        }
        return new EffectSpec(effect, 1, Ref.to(source.actor()), source.tags(), captured, new StateMap<>());
    }

    /** Returns this spec at another level than 1. */
    public EffectSpec atLevel(float newLevel) {
        return new EffectSpec(effect, newLevel, source, sourceTags, captured, callerValues);
    }

    /** Returns this spec with a value for {@link Magnitude#setByCaller}. */
    public EffectSpec with(Tag key, float value) {
        StateMap<Tag, Float> values = new StateMap<>();
        values.putAll(callerValues);
        values.put(key, value);
        return new EffectSpec(effect, level, source, sourceTags, captured, values);
    }

    EffectSpec withSourceTags(TagSet tags) {
        return new EffectSpec(effect, level, source, tags, captured, callerValues);
    }

    /** Returns a spec of another effect with this one's source, level and values. */
    EffectSpec passedOnTo(Effect other, @Nullable AbilitySystem maker) {
        StateList<Float> values = new StateList<>();
        for (Capture capture : other.captures) {
            values.add(capture.ofSource && maker != null ? capture.readFrom(maker) : lastKnown(capture));
        }
        return new EffectSpec(other, level, source, sourceTags, values, callerValues);
    }

    /** Returns this spec with some captures read anew, or itself if none has changed. */
    EffectSpec recaptured(AbilitySystem from, Predicate<Capture> which) {
        if (effect.captures.isEmpty()) {
            return this;
        }
        StateList<Float> values = new StateList<>();
        for (Capture capture : effect.captures) {
            values.add(which.test(capture) ? capture.readFrom(from) : lastKnown(capture));
        }
        return values.equals(captured) ? this : new EffectSpec(effect, level, source, sourceTags, values, callerValues);
    }

    /** A spec from a save may have fewer captures than its effect now has. */
    float lastKnown(Capture capture) {
        int index = effect.captures.indexOf(capture);
        return index >= 0 && index < captured.size() ? captured.get(index) : 0;
    }
}
