package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Effect;
import dev.madang.abilities.EffectSpec;
import dev.madang.abilities.TagSet;
import dev.madang.abilities.internal.definitions.CaptureData;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.state.StateList;
import dev.madang.state.StateMap;
import dev.madang.world.Ref;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes an {@link EffectSpec}, and keeps the values of the attributes that it captures. */
public final class EffectSpecs {
    private EffectSpecs() {}

    public static EffectSpec create(Effect effect, AbilitySystem source) {
        StateList<Float> captured = new StateList<>();
        for (CaptureData capture : EffectData.of(effect).captures()) {
            captured.add(capture.ofSource() ? Attributes.read(source, capture) : 0);
        }
        return new EffectSpec(effect, 1, Ref.to(source.actor()), source.tags(), captured, new StateMap<>());
    }

    static EffectSpec withSourceTags(EffectSpec spec, TagSet tags) {
        return new EffectSpec(spec.effect(), spec.level(), spec.source(), tags, spec.captured(), spec.callerValues());
    }

    /** Returns a spec of another effect with the same source, level and values. {@code source} is null if it is gone. */
    static EffectSpec forOtherEffect(EffectSpec spec, Effect other, @Nullable AbilitySystem source) {
        StateList<Float> values = new StateList<>();
        for (CaptureData capture : EffectData.of(other).captures()) {
            values.add(
                    capture.ofSource() && source != null ? Attributes.read(source, capture) : lastKnown(spec, capture));
        }
        return new EffectSpec(other, spec.level(), spec.source(), spec.sourceTags(), values, spec.callerValues());
    }

    /** Returns a spec with some captures read anew, or the same spec if none has changed. */
    static EffectSpec recaptured(EffectSpec spec, AbilitySystem from, Predicate<CaptureData> which) {
        List<CaptureData> captures = EffectData.of(spec).captures();
        if (captures.isEmpty()) {
            return spec;
        }
        StateList<Float> values = new StateList<>();
        for (CaptureData capture : captures) {
            values.add(which.test(capture) ? Attributes.read(from, capture) : lastKnown(spec, capture));
        }
        return values.equals(spec.captured())
                ? spec
                : new EffectSpec(
                        spec.effect(), spec.level(), spec.source(), spec.sourceTags(), values, spec.callerValues());
    }

    /** A spec from a save may have fewer captures than its effect now has. */
    static float lastKnown(EffectSpec spec, CaptureData capture) {
        int index = EffectData.of(spec).captures().indexOf(capture);
        return index >= 0 && index < spec.captured().size() ? spec.captured().get(index) : 0;
    }
}
