package dev.madang.assets.internal.meshes;

import dev.madang.animation.Pose;
import dev.madang.animation.Skeleton;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Mesh.Attribute;
import dev.madang.assets.model.Model.Part;
import dev.madang.assets.model.Skin;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** Works out where the vertices of a model's parts are at rest, with the same bits on every machine. One thread. */
public final class RestVertices {
    /** The floats of a transform: three rows of four. */
    public static final int MATRIX = 12;

    private final Pose pose;
    private final float[] matrix = new float[MATRIX];
    private final float[] point = new float[3];

    public RestVertices(Skeleton skeleton) {
        pose = new Pose(skeleton);
    }

    /** Returns x, y and z of each vertex in the model's space, with its morph targets and skin applied. */
    public float[] positions(Part part) {
        float[] positions = morphed(part);
        Skin skin = part.skin();
        if (skin != null) {
            applySkin(positions, part.mesh(), skin);
            return positions;
        }
        pose.matrix(part.bone(), matrix, 0);
        for (int at = 0; at < positions.length; at += 3) {
            transform(positions, at);
        }
        return positions;
    }

    private float[] morphed(Part part) {
        Mesh mesh = part.mesh();
        float[] positions = new float[3 * mesh.vertexCount()];
        mesh.get(Attribute.POSITION).get(positions);
        for (int target = 0; target < mesh.morphCount(); target++) {
            float weight = pose.morphWeight(part.bone(), target);
            FloatBuffer moves = mesh.morph(target);
            for (int i = 0; weight != 0 && i < positions.length; i++) {
                positions[i] += weight * moves.get(i / 3 * Mesh.MORPH_FLOATS + i % 3);
            }
        }
        return positions;
    }

    private void applySkin(float[] positions, Mesh mesh, Skin skin) {
        if (!mesh.has(Attribute.JOINTS) || !mesh.has(Attribute.WEIGHTS)) {
            throw new IllegalArgumentException("A mesh with a skin needs JOINTS and WEIGHTS");
        }
        FloatBuffer joints = mesh.get(Attribute.JOINTS);
        FloatBuffer weights = mesh.get(Attribute.WEIGHTS);
        float[] sum = new float[3];
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Arrays.fill(sum, 0);
            for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
                int joint = (int) joints.get(i);
                System.arraycopy(positions, 3 * vertex, point, 0, 3);
                skin.inverseBind(joint, matrix, 0);
                transform(point, 0);
                pose.matrix(skin.bone(joint), matrix, 0);
                transform(point, 0);
                for (int axis = 0; axis < 3; axis++) {
                    sum[axis] += weights.get(i) * point[axis];
                }
            }
            System.arraycopy(sum, 0, positions, 3 * vertex, 3);
        }
    }

    private void transform(float[] points, int at) {
        float x = points[at];
        float y = points[at + 1];
        float z = points[at + 2];
        for (int axis = 0; axis < 3; axis++) {
            int row = 4 * axis;
            points[at + axis] = matrix[row] * x + matrix[row + 1] * y + matrix[row + 2] * z + matrix[row + 3];
        }
    }
}
