package dev.madang.physics.internal.geometry;

/**
 * Finds the distance between two polytopes by the method of Gilbert, Johnson and Keerthi. It works in doubles, since the
 * direction of a small gap beside a large floor is lost in floats.
 */
final class ClosestPoints {
    /** Polytopes nearer than this touch, and have no direction between them. */
    private static final double TOUCHING = 1e-6;

    private static final int MOST_ROUNDS = 48;

    /** The way from the second polytope to the first, and the nearest point of the second. */
    float normalX, normalY, normalZ, x, y, z;

    // The simplex: up to four differences of a corner of each, and their weights in the nearest point.
    private final double[] wx = new double[4], wy = new double[4], wz = new double[4];
    private final int[] cornerA = new int[4], cornerB = new int[4];
    private final double[] weight = new double[4], trialWeight = new double[4];
    private int size;

    private double vx, vy, vz, squared;
    private boolean improved;

    /** Returns the distance, with {@code a} moved by an offset, or 0 if they touch; the fields are then unchanged. */
    double distance(Polytope a, double offsetX, double offsetY, double offsetZ, Polytope b) {
        size = 0;
        squared = Double.MAX_VALUE;
        vx = a.x(0) + offsetX - b.x(0);
        vy = a.y(0) + offsetY - b.y(0);
        vz = a.z(0) + offsetZ - b.z(0);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            int i = a.support(-vx, -vy, -vz), j = b.support(vx, vy, vz);
            wx[size] = a.x(i) + offsetX - b.x(j);
            wy[size] = a.y(i) + offsetY - b.y(j);
            wz[size] = a.z(i) + offsetZ - b.z(j);
            if (size > 0 && (holds(i, j) || vx * wx[size] + vy * wy[size] + vz * wz[size] >= squared * (1 - 1e-10))) {
                break;
            }
            cornerA[size] = i;
            cornerB[size] = j;
            if (size == 3 && enclosesOrigin()) {
                return 0;
            }
            if (!shrink()) {
                break;
            }
            if (squared < TOUCHING * TOUCHING) {
                return 0;
            }
        }
        double distance = Math.sqrt(squared);
        normalX = (float) (vx / distance);
        normalY = (float) (vy / distance);
        normalZ = (float) (vz / distance);
        double px = 0, py = 0, pz = 0;
        for (int i = 0; i < size; i++) {
            px += weight[i] * b.x(cornerB[i]);
            py += weight[i] * b.y(cornerB[i]);
            pz += weight[i] * b.z(cornerB[i]);
        }
        x = (float) px;
        y = (float) py;
        z = (float) pz;
        return distance;
    }

    private boolean holds(int a, int b) {
        for (int i = 0; i < size; i++) {
            if (cornerA[i] == a && cornerB[i] == b) {
                return true;
            }
        }
        return false;
    }

    /** Keeps the part of the simplex that is nearest the origin. If that is progress, it includes the newest point. */
    private boolean shrink() {
        int newest = size;
        improved = false;
        offer(wx[newest], wy[newest], wz[newest], newest, 0, newest, 0);
        for (int i = 0; i < newest; i++) {
            trySegment(i);
            for (int j = 0; j < i; j++) {
                tryTriangle(i, j);
            }
        }
        if (!improved) {
            return false;
        }
        size = 0;
        for (int i = 0; i <= newest; i++) {
            if (trialWeight[i] > 0) {
                wx[size] = wx[i];
                wy[size] = wy[i];
                wz[size] = wz[i];
                cornerA[size] = cornerA[i];
                cornerB[size] = cornerB[i];
                weight[size++] = trialWeight[i];
            }
        }
        return true;
    }

    private void trySegment(int i) {
        double ax = wx[size], ay = wy[size], az = wz[size];
        double ux = wx[i] - ax, uy = wy[i] - ay, uz = wz[i] - az;
        double t = -(ax * ux + ay * uy + az * uz) / (ux * ux + uy * uy + uz * uz);
        if (t > 0 && t < 1) {
            offer(ax + t * ux, ay + t * uy, az + t * uz, i, t, i, 0);
        }
    }

    private void tryTriangle(int i, int j) {
        double ax = wx[size], ay = wy[size], az = wz[size];
        double ux = wx[i] - ax, uy = wy[i] - ay, uz = wz[i] - az;
        double tx = wx[j] - ax, ty = wy[j] - ay, tz = wz[j] - az;
        double nx = uy * tz - uz * ty, ny = uz * tx - ux * tz, nz = ux * ty - uy * tx;
        double area = nx * nx + ny * ny + nz * nz;
        if (area <= 1e-20 * (ux * ux + uy * uy + uz * uz) * (tx * tx + ty * ty + tz * tz)) {
            return;
        }
        double cx = ny * az - nz * ay, cy = nz * ax - nx * az, cz = nx * ay - ny * ax;
        double first = -(cx * tx + cy * ty + cz * tz) / area, second = (cx * ux + cy * uy + cz * uz) / area;
        if (first > 0 && second > 0 && first + second < 1) {
            double height = (nx * ax + ny * ay + nz * az) / area;
            offer(nx * height, ny * height, nz * height, i, first, j, second);
        }
    }

    private void offer(double px, double py, double pz, int i, double weightI, int j, double weightJ) {
        double candidate = px * px + py * py + pz * pz;
        if (candidate < squared) {
            squared = candidate;
            vx = px;
            vy = py;
            vz = pz;
            trialWeight[0] = trialWeight[1] = trialWeight[2] = trialWeight[3] = 0;
            trialWeight[i] += weightI;
            trialWeight[j] += weightJ;
            trialWeight[size] = 1 - weightI - weightJ;
            improved = true;
        }
    }

    private boolean enclosesOrigin() {
        double a = volume(1, 2, 3), b = volume(0, 3, 2), c = volume(0, 1, 3), d = volume(0, 2, 1);
        double sum = a + b + c + d;
        return sum != 0 && a * sum >= 0 && b * sum >= 0 && c * sum >= 0 && d * sum >= 0;
    }

    private double volume(int i, int j, int k) {
        return wx[i] * (wy[j] * wz[k] - wz[j] * wy[k])
                + wy[i] * (wz[j] * wx[k] - wx[j] * wz[k])
                + wz[i] * (wx[j] * wy[k] - wy[j] * wx[k]);
    }
}
