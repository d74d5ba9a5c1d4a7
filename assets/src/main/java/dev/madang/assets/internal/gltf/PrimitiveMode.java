package dev.madang.assets.internal.gltf;

import dev.madang.assets.model.Mesh.Topology;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Turns the vertices of a primitive, in any of the seven modes, into separate points, lines or triangles. */
final class PrimitiveMode {
    private static final int POINTS = 0;
    private static final int LINES = 1;
    private static final int LINE_LOOP = 2;
    private static final int LINE_STRIP = 3;
    private static final int TRIANGLES = 4;
    private static final int TRIANGLE_STRIP = 5;
    private static final int TRIANGLE_FAN = 6;

    private final Json primitive;
    private final ModelBudget budget;
    private final int mode;

    PrimitiveMode(Json primitive, ModelBudget budget) {
        this.primitive = primitive;
        this.budget = budget;
        mode = primitive.get("mode").whole(TRIANGLES);
        primitive.get("mode").require(mode <= TRIANGLE_FAN, "from 0 to 6");
    }

    Topology topology() {
        return mode == POINTS ? Topology.POINTS : mode < TRIANGLES ? Topology.LINES : Topology.TRIANGLES;
    }

    int[] of(int[] vertices) {
        int count = vertices.length;
        return switch (mode) {
            case POINTS, LINES, TRIANGLES -> vertices;
            case LINE_LOOP -> pick(vertices, 2L * count, i -> (i + 1) / 2 % count);
            case LINE_STRIP -> pick(vertices, 2L * (count - 1), i -> (i + 1) / 2);
            case TRIANGLE_STRIP -> pick(vertices, 3L * (count - 2), i -> ofStrip(i / 3, i % 3));
            default -> pick(vertices, 3L * (count - 2), i -> i % 3 == 2 ? 0 : i / 3 + i % 3 + 1);
        };
    }

    /** Every other triangle has two corners swapped, so that all face the same way. */
    private static int ofStrip(int triangle, int corner) {
        return triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
    }

    private int[] pick(int[] vertices, long length, IntUnaryOperator place) {
        if (length <= 0) {
            throw primitive.error("has " + vertices.length + " vertices, too few for mode " + mode);
        }
        int[] corners = new int[budget.spend(length, primitive)];
        Arrays.setAll(corners, i -> vertices[place.applyAsInt(i)]);
        return corners;
    }
}
