package dev.madang.desktop;

import dev.madang.assets.model.Mesh;

final class Walls {
    /** 2 m across, facing +Z, with a texture upright on it. */
    static final Mesh SQUARE = square().build();

    private Walls() {}

    static Mesh.Builder square() {
        return Mesh.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0)
                .with(Mesh.Attribute.NORMAL, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .with(Mesh.Attribute.UV, 0, 1, 1, 1, 1, 0, 0, 0)
                .indices(0, 1, 2, 0, 2, 3);
    }
}
