package dev.madang.assets.model;

import dev.madang.assets.internal.meshes.RestVertices;

/**
 * The bones that bend a mesh. A vertex is moved by each of its joints' {@code pose matrix × inverse bind matrix}, in the
 * shares of its weights, which puts it in the model's space. Immutable; any thread.
 */
public final class Skin {
    private final int[] bones;
    private final float[] inverseBinds;

    /**
     * Copies the arrays.
     *
     * @param bones the bone of each joint
     * @param inverseBinds 12 floats for each joint, as {@link #inverseBind} writes them
     */
    public Skin(int[] bones, float[] inverseBinds) {
        if (inverseBinds.length != (long) RestVertices.MATRIX * bones.length) {
            throw new IllegalArgumentException("A skin of " + bones.length + " joints needs " + RestVertices.MATRIX
                    + " floats each, but has " + inverseBinds.length + " in all");
        }
        this.bones = bones.clone();
        this.inverseBinds = inverseBinds.clone();
    }

    /** Returns how many joints it has. A vertex names them by number, from 0. */
    public int jointCount() {
        return bones.length;
    }

    /** Returns the bone of the model's skeleton that a value of {@link Mesh.Attribute#JOINTS} stands for. */
    public int bone(int joint) {
        return bones[joint];
    }

    /** Writes what takes a vertex into a joint's space, as 12 floats: three rows of four, each ending in translation. */
    public void inverseBind(int joint, float[] out, int at) {
        System.arraycopy(inverseBinds, joint * RestVertices.MATRIX, out, at, RestVertices.MATRIX);
    }
}
