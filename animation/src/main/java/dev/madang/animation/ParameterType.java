package dev.madang.animation;

import java.util.Locale;

enum ParameterType {
    BOOL,
    INT,
    FLOAT,
    TRIGGER;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
