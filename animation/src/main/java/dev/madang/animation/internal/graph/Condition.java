package dev.madang.animation.internal.graph;

import dev.madang.state.Name;
import java.util.Objects;

/** One comparison of a parameter that a transition needs. */
public record Condition(Name parameter, Test test, double value) {
    public enum Test {
        EQUAL,
        NOT_EQUAL,
        ABOVE,
        BELOW,
        /** The parameter is a trigger that is set. Taking the transition uses it up. */
        TRIGGERED
    }

    public boolean holds(ParameterValues values) {
        double actual = values.of(parameter);
        return switch (test) {
            case EQUAL, TRIGGERED -> actual == value;
            case NOT_EQUAL -> actual != value;
            case ABOVE -> actual > value;
            case BELOW -> actual < value;
        };
    }

    public int fingerprint() {
        return Objects.hash(parameter, test.name(), value);
    }
}
