package dev.madang.assets.model;

import dev.madang.assets.internal.meshes.PrimitiveMeshes;

/** The meshes that need no file. Each is centred on the origin, is 1 m across, and has its axis along Y. */
public enum Primitive {
    /** A box with flat faces and sharp edges. */
    CUBE,
    /** A ball with a radius of 0.5 m. */
    SPHERE,
    /** 2 m high, with its round ends. */
    CAPSULE,
    /** 1 m high, and closed at both ends. */
    CYLINDER,
    /** Its tip is up. */
    CONE,
    /** A square in the XZ plane, which faces up. */
    PLANE;

    /** Returns its mesh, with normals and texture coordinates. It is built on first use, and is then always the same. */
    public Mesh mesh() {
        return PrimitiveMeshes.of(this);
    }
}
