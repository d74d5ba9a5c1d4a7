package dev.madang.animation.internal.graph;

import dev.madang.state.Name;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The parameters that a graph declares. */
public final class GraphParameters {
    private final String graph;
    private final Map<Name, ParameterType> types = new LinkedHashMap<>();

    public GraphParameters(String graph) {
        this.graph = graph;
    }

    public void declare(ParameterType type, Name... names) {
        for (Name name : names) {
            if (types.putIfAbsent(name, type) != null) {
                throw new IllegalArgumentException("The graph \"" + graph + "\" declares \"" + name + "\" twice");
            }
        }
    }

    public GraphParameters copy() {
        GraphParameters copy = new GraphParameters(graph);
        copy.types.putAll(types);
        return copy;
    }

    /** Returns a parameter's type, and lists the known parameters if there is none. */
    public ParameterType typeOf(Name name) {
        ParameterType type = types.get(name);
        if (type == null) {
            throw AnimationErrors.unknownName(graph, "parameter", name, types.keySet());
        }
        return type;
    }

    public Name require(Name name, ParameterType type) {
        return typeOf(name) == type ? name : requireAny(name, type);
    }

    public Name requireAny(Name name, ParameterType... allowed) {
        if (!Arrays.asList(allowed).contains(typeOf(name))) {
            throw new IllegalArgumentException("In the graph \"" + graph + "\", \"" + name + "\" has the type "
                    + typeOf(name) + ", not "
                    + Arrays.stream(allowed).map(String::valueOf).collect(Collectors.joining(" or ")));
        }
        return name;
    }

    public int fingerprint() {
        return types.toString().hashCode();
    }
}
