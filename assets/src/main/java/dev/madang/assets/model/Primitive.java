package dev.madang.assets.model;

import dev.madang.assets.internal.meshes.PrimitiveMeshes;

/** The meshes that need no file. Each is centred on the origin, is 1 m across, and has its axis along Y. */
public enum Primitive {
    CUBE,
    SPHERE,
    /** 2 m high, with its round ends. */
    CAPSULE,
    CYLINDER,
    /** Its tip is up. */
    CONE,
    /** A square in the XZ plane, which faces up. */
    PLANE;

    public Mesh mesh() {
        return PrimitiveMeshes.of(this);
    }
}
