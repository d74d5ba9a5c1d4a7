package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.CaptureData;
import dev.madang.abilities.internal.definitions.MagnitudeData;
import dev.madang.state.Definition;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A custom magnitude with a name, which an {@link EffectTable}'s file can give as {@code formula}. Immutable. */
public final class Formula extends Definition {
    private final ToDoubleFunction<EffectContext> code;
    private final List<CaptureData> reads;

    private Formula(String name, ToDoubleFunction<EffectContext> code, List<CaptureData> reads) {
        super(name);
        this.code = code;
        this.reads = reads;
    }

    /** Names what {@link Magnitude#custom} takes. The name is unique in the game. */
    public static Formula of(String name, ToDoubleFunction<EffectContext> code, Capture... reads) {
        return new Formula(name, code, Capture.dataOf(reads));
    }

    Magnitude magnitude() {
        return new Magnitude(new MagnitudeData(List.of("custom", reads, this), reads, true, code));
    }
}
