package dev.madang.animation;

import dev.madang.animation.internal.graph.ParameterValues;
import dev.madang.state.Name;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A state of a graph. It is a definition of its own, so a save finds it however the graph has been edited. */
final class GraphState extends Playable {
    final String label;

    private final int layer;
    private final BlendTree tree;
    private final float speed;
    private final @Nullable Name speedParameter;

    GraphState(String graph, String label, int layer, BlendTree tree, float speed, @Nullable Name speedParameter) {
        super(graph + "#" + label);
        this.label = label;
        this.layer = layer;
        this.tree = tree;
        this.speed = speed;
        this.speedParameter = speedParameter;
    }

    @Override
    int layer() {
        return layer;
    }

    @Override
    BlendTree tree() {
        return tree;
    }

    @Override
    float speed(ParameterValues values) {
        return speedParameter == null
                ? speed
                : (float) Math.min(Float.MAX_VALUE, speed * Math.max(0, values.of(speedParameter)));
    }

    @Override
    public List<Clip> members() {
        return tree.clips();
    }

    @Override
    public int fingerprint() {
        return Objects.hash(layer, tree.fingerprint(), speed, speedParameter);
    }
}
