package dev.madang.physics.internal.geometry;

import dev.madang.math.Vec3;

/** The volume and centroid of an even solid, and the inertia tensor of 1 kg of it about that centroid. */
final class MassProperties {
    float volume;
    Vec3 centroid = Vec3.ZERO;
    final float[] inertia = new float[9];

    private static MassProperties symmetric(float volume, float aboutX, float aboutY, float aboutZ) {
        MassProperties mass = new MassProperties();
        mass.volume = volume;
        mass.inertia[0] = aboutX;
        mass.inertia[4] = aboutY;
        mass.inertia[8] = aboutZ;
        return mass;
    }

    static MassProperties ofBox(float halfX, float halfY, float halfZ) {
        float x = halfX * halfX / 3, y = halfY * halfY / 3, z = halfZ * halfZ / 3;
        return symmetric(8 * halfX * halfY * halfZ, y + z, x + z, x + y);
    }

    /** A cylinder of twice {@code half} in length, and half a ball on each end. */
    static MassProperties ofCapsule(float radius, float half) {
        float squared = radius * radius;
        float length = 2 * half + 4 * radius / 3;
        float cylinder = 2 * half / length, ball = 1 - cylinder;
        float along = squared * (cylinder / 2 + ball * 0.4f);
        float across = cylinder * (squared / 4 + half * half / 3)
                + ball * (0.4f * squared + half * half + 0.75f * half * radius);
        return symmetric((float) Math.PI * squared * length, across, along, across);
    }

    /** Sums the tetrahedra between the first corner and each face. */
    static MassProperties ofHull(Polytope hull) {
        float[] v = hull.vertices;
        double volume = 0;
        double[] first = new double[3], second = new double[9];
        double[] a = new double[3], b = new double[3], c = new double[3];
        for (int[] face : hull.faces) {
            for (int corner = 2; corner < face.length; corner++) {
                for (int i = 0; i < 3; i++) {
                    a[i] = v[3 * face[0] + i] - v[i];
                    b[i] = v[3 * face[corner - 1] + i] - v[i];
                    c[i] = v[3 * face[corner] + i] - v[i];
                }
                double part = (a[0] * (b[1] * c[2] - b[2] * c[1])
                                + a[1] * (b[2] * c[0] - b[0] * c[2])
                                + a[2] * (b[0] * c[1] - b[1] * c[0]))
                        / 6;
                volume += part;
                for (int i = 0; i < 3; i++) {
                    double sum = a[i] + b[i] + c[i];
                    first[i] += part * sum / 4;
                    for (int j = 0; j < 3; j++) {
                        second[3 * i + j] +=
                                part * (a[i] * a[j] + b[i] * b[j] + c[i] * c[j] + sum * (a[j] + b[j] + c[j])) / 20;
                    }
                }
            }
        }
        MassProperties mass = new MassProperties();
        mass.volume = (float) volume;
        mass.centroid = new Vec3((float) (v[0] + first[0] / volume), (float) (v[1] + first[1] / volume), (float)
                (v[2] + first[2] / volume));
        for (int at = 0; at < 9; at++) {
            second[at] = second[at] / volume - first[at / 3] * first[at % 3] / (volume * volume);
        }
        double trace = second[0] + second[4] + second[8];
        for (int at = 0; at < 9; at++) {
            mass.inertia[at] = (float) ((at % 4 == 0 ? trace : 0) - second[at]);
        }
        return mass;
    }
}
