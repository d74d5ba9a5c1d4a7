package dev.madang.abilities;

import dev.madang.abilities.internal.definitions.CaptureData;
import dev.madang.abilities.internal.definitions.CaptureData.Reading;
import dev.madang.abilities.internal.definitions.MagnitudeData;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A magnitude that reads an attribute of an effect's source or target, so that damage can grow with the attacker's power.
 * {@link Magnitude#source} and {@link Magnitude#target} make one. It reads the current value and follows it for as long
 * as the effect lasts, unless told otherwise. Immutable.
 */
public final class Capture extends Magnitude {
    private final CaptureData captured;

    Capture(CaptureData captured) {
        super(new MagnitudeData(
                captured.inputs(), List.of(captured), false, context -> context.evaluation.captured(captured)));
        this.captured = captured;
    }

    /** Returns a capture of the base value, which leaves out what lasting effects add. */
    public Capture base() {
        return with(Reading.BASE, captured.snapshot());
    }

    /** Returns a capture of the current value less the base value, which is what lasting effects add. */
    public Capture bonus() {
        return with(Reading.BONUS, captured.snapshot());
    }

    /** Returns a capture that reads once: the source when the spec is made, or the target when it is applied. */
    public Capture snapshot() {
        return with(captured.reading(), true);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Capture capture && capture.captured.equals(captured);
    }

    @Override
    public int hashCode() {
        return captured.attribute().name().hashCode();
    }

    static List<CaptureData> dataOf(Capture... captures) {
        return Stream.of(captures).map(capture -> capture.captured).toList();
    }

    private Capture with(Reading reading, boolean snapshot) {
        return new Capture(new CaptureData(captured.attribute(), captured.ofSource(), reading, snapshot));
    }
}
