package dev.madang.animation.internal.graph;

import dev.madang.state.Name;

/** The parameters of an animator, each as a number. A bool or a trigger is 0 or 1. */
public interface ParameterValues {
    double of(Name parameter);
}
