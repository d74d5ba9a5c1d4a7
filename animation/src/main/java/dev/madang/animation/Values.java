package dev.madang.animation;

import dev.madang.state.Name;

/** The parameters of an animator, each as a number. A bool or a trigger is 0 or 1. */
interface Values {
    double of(Name parameter);
}
