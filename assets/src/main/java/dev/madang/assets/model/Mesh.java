package dev.madang.assets.model;

import dev.madang.math.Vec3;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Vertices, and the triangles, lines or points between them, in metres. A triangle's front has its corners
 * counter-clockwise. Keep a mesh in a field: each one is sent to the graphics driver once. Immutable; any thread.
 */
public final class Mesh {
    /** What a vertex can have. Without normals, a mesh is shaded flat. */
    public enum Attribute {
        /** Its x, y and z, in metres. Every mesh has it. */
        POSITION(3),
        /** A unit vector that points out of the surface. */
        NORMAL(3),
        /** From (0, 0) at a texture's top left to (1, 1) at its bottom right. */
        UV(2),
        /** Other texture coordinates, for a texture that asks for {@link Texture#secondUv}. */
        SECOND_UV(2),
        /** Linear RGBA, which multiplies the albedo. */
        COLOR(4),
        /** Four indices into a skin's joints. */
        JOINTS(4),
        /** The shares of those joints, which add up to 1. */
        WEIGHTS(4);

        private final int floats;

        Attribute(int floats) {
            this.floats = floats;
        }

        /** Returns how many floats each vertex has of it. */
        public int floats() {
            return floats;
        }
    }

    /** What each group of indices makes. Lines and points are one pixel wide, and unlit unless they have normals. */
    public enum Topology {
        /** Each index is a point. */
        POINTS(1),
        /** Each two indices are a line. */
        LINES(2),
        /** Each three indices are a triangle. This is the default. */
        TRIANGLES(3);

        private final int corners;

        Topology(int corners) {
            this.corners = corners;
        }
    }

    /** The floats that a vertex has in one morph target: how far its position moves, and how far its normal. */
    public static final int MORPH_FLOATS = 6;

    private final Map<Attribute, float[]> attributes;
    private final int[] indices;
    private final Topology topology;
    private final int vertexCount;
    private final List<float[]> morphs;
    private final float[] morphReaches;
    private final Vec3 center;
    private final float radius;

    private Mesh(Builder builder) {
        attributes = new EnumMap<>(builder.attributes);
        topology = builder.topology;
        vertexCount = builder.vertexCount;
        indices = builder.indices != null
                ? builder.indices
                : IntStream.range(0, vertexCount).toArray();
        if (indices.length % topology.corners != 0) {
            throw new IllegalArgumentException("A mesh of " + topology + " needs its corners in " + topology.corners
                    + "s, but has " + indices.length);
        }
        morphs = List.copyOf(builder.morphs);
        morphReaches = new float[morphs.size()];
        for (int i = 0; i < morphReaches.length; i++) {
            morphReaches[i] = farthest(morphs.get(i), MORPH_FLOATS, Vec3.ZERO);
        }
        center = middle(builder.positions);
        radius = farthest(builder.positions, 3, center);
    }

    /** Starts a mesh from x, y and z of each vertex. The builder copies each array that it is given. */
    public static Builder of(float... positions) {
        return new Builder(positions);
    }

    /** Returns how many vertices it has. One that several triangles share counts once. */
    public int vertexCount() {
        return vertexCount;
    }

    /** Returns how many triangles it has, which is 0 for lines or points. */
    public int triangleCount() {
        return topology == Topology.TRIANGLES ? indices.length / 3 : 0;
    }

    /** Returns whether its indices make triangles, lines or points. */
    public Topology topology() {
        return topology;
    }

    /** Tells whether its vertices have an attribute. */
    public boolean has(Attribute attribute) {
        return attributes.containsKey(attribute);
    }

    /** Returns an attribute's values, vertex after vertex; none if the mesh lacks it. */
    public FloatBuffer get(Attribute attribute) {
        return FloatBuffer.wrap(attributes.getOrDefault(attribute, new float[0]))
                .asReadOnlyBuffer();
    }

    /** Returns the vertices of each triangle, line or point in turn, in a read-only buffer. */
    public IntBuffer indices() {
        return IntBuffer.wrap(indices).asReadOnlyBuffer();
    }

    /** Returns how many morph targets it has, which is 0 for most meshes. */
    public int morphCount() {
        return morphs.size();
    }

    /** Returns {@link #MORPH_FLOATS} values for each vertex. */
    public FloatBuffer morph(int target) {
        return FloatBuffer.wrap(morphs.get(target)).asReadOnlyBuffer();
    }

    /** Returns the farthest that a morph target moves any vertex, at weight 1. */
    public float morphReach(int target) {
        return morphReaches[target];
    }

    /** Returns the centre of a sphere that holds every vertex. */
    public Vec3 center() {
        return center;
    }

    /** Returns the radius of the sphere around {@link #center}, in metres and with no morph target applied. */
    public float radius() {
        return radius;
    }

    private static Vec3 middle(float[] positions) {
        float[] middle = new float[3];
        for (int axis = 0; axis < 3 && positions.length > 0; axis++) {
            float least = positions[axis];
            float most = least;
            for (int i = axis; i < positions.length; i += 3) {
                least = Math.min(least, positions[i]);
                most = Math.max(most, positions[i]);
            }
            middle[axis] = least / 2 + most / 2;
        }
        return new Vec3(middle[0], middle[1], middle[2]);
    }

    private static float farthest(float[] points, int stride, Vec3 from) {
        float farthest = 0;
        for (int i = 0; i < points.length; i += stride) {
            farthest = Math.max(farthest, from.distanceTo(new Vec3(points[i], points[i + 1], points[i + 2])));
        }
        return farthest;
    }

    /**
     * Gathers a mesh's data. Each method throws {@link IllegalArgumentException} for a wrong length or a value that is
     * not finite.
     */
    public static final class Builder {
        private final Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);
        private final List<float[]> morphs = new ArrayList<>();
        private final int vertexCount;
        private float[] positions;
        private int @Nullable [] indices;
        private Topology topology = Topology.TRIANGLES;

        private Builder(float[] positions) {
            this.positions = positions;
            vertexCount = positions.length / 3;
            with(Attribute.POSITION, positions);
        }

        /** Gives every vertex an attribute: {@link Attribute#floats} values for each, vertex after vertex. */
        public Builder with(Attribute attribute, float... values) {
            float[] copy = checked(attribute.toString(), values, attribute.floats);
            attributes.put(attribute, copy);
            positions = attribute == Attribute.POSITION ? copy : positions;
            return this;
        }

        /** Names the vertices of each triangle. Without this they are taken in order. */
        public Builder indices(int... corners) {
            for (int corner : corners) {
                if (corner < 0 || corner >= vertexCount) {
                    throw new IllegalArgumentException(
                            "A mesh has " + vertexCount + " vertices, so there is no vertex " + corner);
                }
            }
            indices = corners.clone();
            return this;
        }

        /** Says what the indices make. The default is {@link Topology#TRIANGLES}. */
        public Builder topology(Topology newTopology) {
            topology = newTopology;
            return this;
        }

        /** Adds a morph target, of {@link #MORPH_FLOATS} values for each vertex. */
        public Builder morph(float... moves) {
            morphs.add(checked("a morph target", moves, MORPH_FLOATS));
            return this;
        }

        /**
         * Returns the mesh.
         *
         * @throws IllegalArgumentException if the indices do not make whole triangles or lines
         */
        public Mesh build() {
            return new Mesh(this);
        }

        private float[] checked(String what, float[] values, int each) {
            if (values.length != (long) each * vertexCount) {
                throw new IllegalArgumentException("A mesh of " + vertexCount + " vertices needs " + each
                        + " values each for " + what + ", but has " + values.length + " in all");
            }
            for (float value : values) {
                if (!Float.isFinite(value)) {
                    throw new IllegalArgumentException("A mesh has " + value + " among the values for " + what);
                }
            }
            return values.clone();
        }
    }
}
