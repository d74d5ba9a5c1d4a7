package dev.madang.animation;

import dev.madang.state.Name;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The parameters that a graph declares. */
final class Parameters {
    private final String graph;
    private final Map<Name, ParameterType> types = new LinkedHashMap<>();

    Parameters(String graph) {
        this.graph = graph;
    }

    void declare(ParameterType type, Name... names) {
        for (Name name : names) {
            if (types.putIfAbsent(name, type) != null) {
                throw new IllegalArgumentException("The graph \"" + graph + "\" declares \"" + name + "\" twice");
            }
        }
    }

    Parameters copy() {
        Parameters copy = new Parameters(graph);
        copy.types.putAll(types);
        return copy;
    }

    /** Returns a parameter's type, and lists the known parameters if there is none. */
    ParameterType typeOf(Name name) {
        ParameterType type = types.get(name);
        if (type == null) {
            throw Checks.unknown(graph, "parameter", name, types.keySet());
        }
        return type;
    }

    Name require(Name name, ParameterType type) {
        return typeOf(name) == type ? name : requireAny(name, type);
    }

    Name requireAny(Name name, ParameterType... allowed) {
        if (!Arrays.asList(allowed).contains(typeOf(name))) {
            throw new IllegalArgumentException("In the graph \"" + graph + "\", \"" + name + "\" has the type "
                    + typeOf(name) + ", not "
                    + Arrays.stream(allowed).map(String::valueOf).collect(Collectors.joining(" or ")));
        }
        return name;
    }

    int fingerprint() {
        return types.toString().hashCode();
    }
}
