package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.assets.model.Mesh;
import dev.madang.desktop.internal.scene.Group;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** The driver's copy of a mesh. */
final class GpuMesh {
    /** In the order of their locations in mesh.vert. Those of an instance follow. */
    private static final List<Mesh.Attribute> ATTRIBUTES = List.of(
            Mesh.Attribute.POSITION,
            Mesh.Attribute.NORMAL,
            Mesh.Attribute.UV,
            Mesh.Attribute.SECOND_UV,
            Mesh.Attribute.COLOR,
            Mesh.Attribute.JOINTS,
            Mesh.Attribute.WEIGHTS);

    private final int vertexArray = glGenVertexArrays();
    private final int morphTexture = glGenTextures();
    private final List<Integer> buffers = new ArrayList<>();
    private final int mode;
    private final int indexCount;
    private final boolean morphs;

    GpuMesh(Mesh mesh, int instanceBuffer) {
        mode = switch (mesh.topology()) {
            case POINTS -> GL_POINTS;
            case LINES -> GL_LINES;
            case TRIANGLES -> GL_TRIANGLES;
        };
        glBindVertexArray(vertexArray);
        for (int location = 0; location < ATTRIBUTES.size(); location++) {
            Mesh.Attribute attribute = ATTRIBUTES.get(location);
            if (mesh.has(attribute)) {
                upload(GL_ARRAY_BUFFER, List.of(mesh.get(attribute)));
                glEnableVertexAttribArray(location);
                glVertexAttribPointer(location, attribute.floats(), GL_FLOAT, false, 0, 0);
            }
        }
        glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
        for (int vector = 0; vector < Group.FLOATS / 4; vector++) {
            int location = ATTRIBUTES.size() + vector;
            glEnableVertexAttribArray(location);
            glVertexAttribPointer(location, 4, GL_FLOAT, false, Group.FLOATS * Float.BYTES, 4L * Float.BYTES * vector);
            glVertexAttribDivisor(location, 1);
        }
        indexCount = mesh.indices().remaining();
        IntBuffer indices = MemoryUtil.memAllocInt(indexCount).put(mesh.indices());
        newBuffer(GL_ELEMENT_ARRAY_BUFFER);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.flip(), GL_STATIC_DRAW);
        MemoryUtil.memFree(indices);

        morphs = mesh.morphCount() > 0;
        if (morphs) {
            List<FloatBuffer> targets = new ArrayList<>();
            for (int target = 0; target < mesh.morphCount(); target++) {
                targets.add(mesh.morph(target));
            }
            Unit.MORPHS.bind(GL_TEXTURE_BUFFER, morphTexture, 0);
            glTexBuffer(GL_TEXTURE_BUFFER, GL_RG32F, upload(GL_TEXTURE_BUFFER, targets));
        }
    }

    void draw(int instances) {
        if (morphs) {
            Unit.MORPHS.bind(GL_TEXTURE_BUFFER, morphTexture, 0);
        }
        glBindVertexArray(vertexArray);
        glDrawElementsInstanced(mode, indexCount, GL_UNSIGNED_INT, 0, instances);
    }

    void free() {
        glDeleteVertexArrays(vertexArray);
        glDeleteTextures(morphTexture);
        buffers.forEach(buffer -> glDeleteBuffers(buffer));
    }

    private int upload(int target, List<FloatBuffer> parts) {
        FloatBuffer joined = MemoryUtil.memAllocFloat(
                parts.stream().mapToInt(FloatBuffer::remaining).sum());
        parts.forEach(joined::put);
        int buffer = newBuffer(target);
        glBufferData(target, joined.flip(), GL_STATIC_DRAW);
        MemoryUtil.memFree(joined);
        return buffer;
    }

    private int newBuffer(int target) {
        int buffer = glGenBuffers();
        buffers.add(buffer);
        glBindBuffer(target, buffer);
        return buffer;
    }
}
