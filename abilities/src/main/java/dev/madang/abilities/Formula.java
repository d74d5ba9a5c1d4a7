package dev.madang.abilities;

import dev.madang.state.Definition;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A custom magnitude with a name, which an {@link EffectTable}'s file can give as {@code formula}. Immutable. */
public final class Formula extends Definition {
    private final ToDoubleFunction<EffectContext> code;
    private final List<Capture> reads;

    private Formula(String name, ToDoubleFunction<EffectContext> code, List<Capture> reads) {
        super(name);
        this.code = code;
        this.reads = reads;
    }

    /** Names what {@link Magnitude#custom} takes. The name is unique in the game. */
    public static Formula of(String name, ToDoubleFunction<EffectContext> code, Capture... reads) {
        return new Formula(name, code, List.of(reads));
    }

    Magnitude magnitude() {
        return new Magnitude(List.of("custom", reads, this), reads, code);
    }
}
