package dev.madang.animation.internal.graph;

import java.util.Locale;

public enum ParameterType {
    BOOL,
    INT,
    FLOAT,
    TRIGGER;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
