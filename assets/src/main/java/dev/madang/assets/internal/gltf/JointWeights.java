package dev.madang.assets.internal.gltf;

/** Keeps the four strongest joints of each vertex, of however many it is offered. */
final class JointWeights {
    private static final int KEPT = 4;

    final float[] joints;
    final float[] weights;

    JointWeights(int vertexCount) {
        joints = new float[KEPT * vertexCount];
        weights = new float[KEPT * vertexCount];
    }

    /** Takes four more joints for each vertex. */
    void offer(float[] moreJoints, float[] moreWeights, Json source) {
        for (int i = 0; i < weights.length; i++) {
            if (moreWeights[i] < 0) {
                throw source.error("has the negative weight " + moreWeights[i]);
            }
            int first = i - i % KEPT;
            int weakest = first;
            for (int slot = first + 1; slot < first + KEPT; slot++) {
                weakest = weights[slot] < weights[weakest] ? slot : weakest;
            }
            if (moreWeights[i] > weights[weakest]) {
                joints[weakest] = moreJoints[i];
                weights[weakest] = moreWeights[i];
            }
        }
    }

    /** Makes each vertex's weights add up to 1. One that has none follows joint 0. */
    void normalize() {
        for (int first = 0; first < weights.length; first += KEPT) {
            double sum = (double) weights[first] + weights[first + 1] + weights[first + 2] + weights[first + 3];
            if (sum == 0) {
                weights[first] = 1;
                continue;
            }
            for (int slot = first; slot < first + KEPT; slot++) {
                weights[slot] = (float) (weights[slot] / sum);
            }
        }
    }

    int highestJoint() {
        float highest = 0;
        for (float joint : joints) {
            highest = Math.max(highest, joint);
        }
        return (int) highest;
    }
}
