package dev.madang.animation;

import dev.madang.animation.internal.graph.ParameterValues;
import dev.madang.state.Definition;

/** What a playhead runs through: a clip, or a state of a graph. Its clips share one time, which counts cycles. */
abstract class Playable extends Definition {
    Playable(String name) {
        super(name);
    }

    abstract int layer();

    abstract BlendTree tree();

    /** Returns what multiplies the component's own speed. */
    abstract float speed(ParameterValues values);
}
