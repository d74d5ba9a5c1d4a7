package dev.madang.assets.internal.meshes;

import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Mesh.Attribute;
import dev.madang.assets.model.Primitive;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Builds the primitives, when the first is asked for. */
public final class PrimitiveMeshes {
    private static final List<Mesh> ALL =
            Stream.of(Primitive.values()).map(PrimitiveMeshes::build).toList();

    private static final int SIDES = 32;
    private static final int RINGS_A_QUARTER = 8;
    private static final float HALF = 0.5f;

    /** A point of an outline that is turned around Y, and its normal; X is the distance from the axis. */
    private record Ring(Vec2 place, Vec2 normal) {}

    private final FloatArrayList positions = new FloatArrayList();
    private final FloatArrayList normals = new FloatArrayList();
    private final FloatArrayList uvs = new FloatArrayList();
    private final IntArrayList indices = new IntArrayList();

    private PrimitiveMeshes() {}

    @SuppressWarnings("EnumOrdinal")
    public // The list is made from the values, in their order.
    static Mesh of(Primitive primitive) {
        return ALL.get(primitive.ordinal());
    }

    private static Mesh build(Primitive primitive) {
        PrimitiveMeshes mesh = new PrimitiveMeshes();
        switch (primitive) {
            case CUBE -> {
                for (int sign = -1; sign <= 1; sign += 2) {
                    mesh.square(Vec3.X.times(sign), Vec3.Y, HALF);
                    mesh.square(Vec3.Y.times(sign), Vec3.Z.times(-sign), HALF);
                    mesh.square(Vec3.Z.times(sign), Vec3.Y, HALF);
                }
            }
            case PLANE -> mesh.square(Vec3.Y, Vec3.Z.times(-1), 0);
            case SPHERE -> mesh.lathe(rounded(0));
            case CAPSULE -> mesh.lathe(rounded(HALF));
            case CYLINDER ->
                mesh.faceted(new Vec2(0, HALF), new Vec2(HALF, HALF), new Vec2(HALF, -HALF), new Vec2(0, -HALF));
            case CONE -> mesh.faceted(new Vec2(0, HALF), new Vec2(HALF, -HALF), new Vec2(0, -HALF));
        }
        return Mesh.of(mesh.positions.toFloatArray())
                .with(Attribute.NORMAL, mesh.normals.toFloatArray())
                .with(Attribute.UV, mesh.uvs.toFloatArray())
                .indices(mesh.indices.toIntArray())
                .build();
    }

    /** Returns two half circles, from the top down, each moved away from the middle. */
    private static List<Ring> rounded(float apart) {
        List<Ring> rings = new ArrayList<>();
        for (int half = 0; half < 2; half++) {
            for (int i = apart == 0 ? half : 0; i <= RINGS_A_QUARTER; i++) {
                float degrees = 90 * (half + (float) i / RINGS_A_QUARTER);
                Vec2 normal = new Vec2(degrees == 180 ? 0 : Maths.sin(degrees), Maths.cos(degrees));
                rings.add(new Ring(normal.times(HALF).plus(new Vec2(0, half == 0 ? apart : -apart)), normal));
            }
        }
        return rings;
    }

    private void square(Vec3 normal, Vec3 up, float distance) {
        Vec3 right = up.cross(normal);
        int first = positions.size() / 3;
        for (int corner = 0; corner < 4; corner++) {
            int u = corner & 1;
            int v = corner >> 1;
            vertex(normal.times(distance).plus(right.times(u - HALF)).plus(up.times(HALF - v)), normal, u, v);
        }
        indices.addAll(IntArrayList.of(first, first + 2, first + 1, first + 1, first + 2, first + 3));
    }

    /** Turns an outline with sharp corners, from the top down. */
    private void faceted(Vec2... outline) {
        for (int i = 1; i < outline.length; i++) {
            Vec2 along = outline[i].minus(outline[i - 1]).normalized();
            Vec2 normal = new Vec2(-along.y(), along.x());
            lathe(List.of(new Ring(outline[i - 1], normal), new Ring(outline[i], normal)));
        }
    }

    private void lathe(List<Ring> rings) {
        for (int row = 0; row < rings.size(); row++) {
            Ring ring = rings.get(row);
            for (int side = 0; side <= SIDES; side++) {
                float degrees = 360f * (side % SIDES) / SIDES;
                int here = positions.size() / 3;
                vertex(
                        around(ring.place, degrees),
                        around(ring.normal, degrees),
                        (float) side / SIDES,
                        row / (rings.size() - 1f));
                int above = here - SIDES - 1;
                // A ring on the axis is one point, so it needs half the triangles.
                if (row > 0 && side > 0 && rings.get(row - 1).place.x() > 0) {
                    indices.addAll(IntArrayList.of(above - 1, here - 1, above));
                }
                if (row > 0 && side > 0 && ring.place.x() > 0) {
                    indices.addAll(IntArrayList.of(above, here - 1, here));
                }
            }
        }
    }

    private static Vec3 around(Vec2 point, float degrees) {
        return new Vec3(point.x() * Maths.sin(degrees), point.y(), point.x() * Maths.cos(degrees));
    }

    private void vertex(Vec3 position, Vec3 normal, float u, float v) {
        positions.addAll(FloatArrayList.of(position.x(), position.y(), position.z()));
        normals.addAll(FloatArrayList.of(normal.x(), normal.y(), normal.z()));
        uvs.addAll(FloatArrayList.of(u, v));
    }
}
