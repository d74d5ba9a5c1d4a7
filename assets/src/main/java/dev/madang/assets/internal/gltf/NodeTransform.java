package dev.madang.assets.internal.gltf;

import dev.madang.math.Quat;
import dev.madang.math.Vec3;
import java.util.Arrays;

/** Where a node is in its parent's space, whichever way the file gives it. */
record NodeTransform(Vec3 translation, Quat rotation, Vec3 scale) {
    /** Unit axes span a volume of 1 if they are at right angles. This allows 2.5° for rounding. */
    private static final double LEAST_VOLUME = 0.999;

    static NodeTransform of(Json node) {
        float[] identity = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        float[] matrix = node.get("matrix").numbers(identity);
        float[] r = node.get("rotation").numbers(0, 0, 0, 1);
        NodeTransform parts = new NodeTransform(
                vector(node.get("translation").numbers(0, 0, 0), 0),
                new Quat(r[0], r[1], r[2], r[3]),
                vector(node.get("scale").numbers(1, 1, 1), 0));
        if (Arrays.equals(matrix, identity)) {
            return parts;
        }
        if (!parts.equals(new NodeTransform(Vec3.ZERO, Quat.IDENTITY, Vec3.ONE))) {
            throw node.error("has both a matrix and a translation, rotation or scale; it may have only one kind");
        }
        return split(matrix, node.get("matrix"));
    }

    private static NodeTransform split(float[] matrix, Json source) {
        Vec3[] axes = new Vec3[3];
        float[] lengths = new float[3];
        for (int i = 0; i < axes.length; i++) {
            double x = matrix[4 * i];
            double y = matrix[4 * i + 1];
            double z = matrix[4 * i + 2];
            double length = Math.sqrt(x * x + y * y + z * z);
            lengths[i] = (float) length;
            axes[i] = new Vec3((float) (x / length), (float) (y / length), (float) (z / length));
        }
        float volume = axes[0].dot(axes[1].cross(axes[2]));
        boolean projects = Math.abs(matrix[3]) + Math.abs(matrix[7]) + Math.abs(matrix[11]) + Math.abs(matrix[15] - 1)
                > 1 - LEAST_VOLUME;
        if (!(Math.abs(volume) >= LEAST_VOLUME) || projects) {
            throw source.error("shears, flattens or projects; glTF allows only a translation, a rotation and a scale");
        }
        // Y and Z fix the rotation, so a mirror shows in X.
        lengths[0] *= Math.signum(volume);
        return new NodeTransform(vector(matrix, 12), Quat.lookRotation(axes[2], axes[1]), vector(lengths, 0));
    }

    static Vec3 vector(float[] numbers, int at) {
        return new Vec3(numbers[at], numbers[at + 1], numbers[at + 2]);
    }
}
