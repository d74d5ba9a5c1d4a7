package dev.madang.abilities;

import dev.madang.state.Definition;
import java.util.List;
import java.util.function.Consumer;

/** Code with a name, which an {@link EffectTable}'s file can list under {@code executions}. Immutable. */
public final class Execution extends Definition {
    private final Consumer<EffectContext> code;
    private final List<Capture> reads;

    private Execution(String name, Consumer<EffectContext> code, List<Capture> reads) {
        super(name);
        this.code = code;
        this.reads = reads;
    }

    /** Names what {@link EffectBuilder#execute} takes. The name is unique in the game. */
    public static Execution of(String name, Consumer<EffectContext> code, Capture... reads) {
        return new Execution(name, code, List.of(reads));
    }

    EffectBuilder addTo(EffectBuilder effect) {
        effect.fingerprint.add(this);
        return effect.execute(code, reads.toArray(Capture[]::new));
    }
}
