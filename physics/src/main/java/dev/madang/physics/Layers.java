package dev.madang.physics;

import java.util.List;

/**
 * A world's 32 layers: their names, and which of them collide. A <i>mask</i> is an {@code int} with bit N set for layer
 * N, so {@code |}, {@code &} and {@code ~} combine masks. All of it is replicated state. Use it on the world's thread.
 */
public final class Layers {
    /** How many layers there are, numbered from 0. */
    public static final int COUNT = 32;
    /** The mask of every layer. */
    public static final int ALL = -1;

    private final PhysicsSystem system;

    Layers(PhysicsSystem system) {
        this.system = system;
    }

    /** Returns the mask of one layer. */
    public static int maskOf(int layer) {
        return 1 << checked(layer);
    }

    /** Returns the mask of some named layers. */
    public int mask(String... names) {
        int mask = 0;
        for (String name : names) {
            mask |= maskOf(indexOf(name));
        }
        return mask;
    }

    /** Returns the layer with a name, and lists the names if there is none. Layer 0 starts as "Default". */
    public int indexOf(String name) {
        List<String> names = system.index.settings().layerNames();
        int layer = name.isEmpty() ? -1 : names.indexOf(name);
        if (layer < 0) {
            throw new IllegalArgumentException("No layer is named \"" + name + "\"; there are "
                    + names.stream().filter(each -> !each.isEmpty()).toList());
        }
        return layer;
    }

    /** Returns a layer's name, which is empty if it has none. */
    public String nameOf(int layer) {
        return system.index.settings().layerNames().get(checked(layer));
    }

    /** Gives a layer a name that no other has. Server only: a client's call is ignored. */
    public Layers setName(int layer, String name) {
        int holder = system.index.settings().layerNames().indexOf(name);
        if (checked(layer) != holder && holder >= 0 && !name.isEmpty()) {
            throw new IllegalArgumentException("Layer " + holder + " is already named \"" + name + "\"");
        }
        system.changeSettings(settings -> settings.names[layer] = name);
        return this;
    }

    /** Tells whether colliders on two layers block and trigger each other. At first all do. */
    public boolean collide(int first, int second) {
        return (system.index.settings().ignoredBy(checked(first)) & maskOf(second)) == 0;
    }

    /** Sets whether two layers collide, both ways. Queries go by their masks alone. Server only: a client's call is ignored. */
    public Layers setCollide(int first, int second, boolean collide) {
        if (collide != collide(first, second)) {
            system.changeSettings(settings -> {
                settings.ignored[first] ^= maskOf(second);
                settings.ignored[second] ^= first == second ? 0 : maskOf(first);
            });
        }
        return this;
    }

    private static int checked(int layer) {
        if (layer < 0 || layer >= COUNT) {
            throw new IllegalArgumentException("A layer must be from 0 to 31, but is " + layer);
        }
        return layer;
    }
}
