package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.assets.model.Mesh;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.scene.InstanceGroup;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    private final Gl gl;
    private final int vertexArray;

    private final List<Integer> buffers = new ArrayList<>();
    private final int mode;
    private final int indexCount;
    /** Null if the mesh has no morph targets. */
    private final @Nullable DataTexture morphs;

    GpuMesh(Gl gl, Mesh mesh, int instanceBuffer) {
        this.gl = gl;
        vertexArray = gl.genVertexArrays();
        mode = switch (mesh.topology()) {
            case POINTS -> GL_POINTS;
            case LINES -> GL_LINES;
            case TRIANGLES -> GL_TRIANGLES;
        };
        gl.bindVertexArray(vertexArray);
        for (int location = 0; location < ATTRIBUTES.size(); location++) {
            Mesh.Attribute attribute = ATTRIBUTES.get(location);
            if (mesh.has(attribute)) {
                upload(GL_ARRAY_BUFFER, mesh.get(attribute));
                gl.enableVertexAttribArray(location);
                gl.vertexAttribPointer(location, attribute.floats(), GL_FLOAT, false, 0, 0);
            }
        }
        gl.bindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
        for (int vector = 0; vector < InstanceGroup.FLOATS / 4; vector++) {
            int location = ATTRIBUTES.size() + vector;
            gl.enableVertexAttribArray(location);
            gl.vertexAttribPointer(
                    location, 4, GL_FLOAT, false, InstanceGroup.FLOATS * Float.BYTES, 4L * Float.BYTES * vector);
            gl.vertexAttribDivisor(location, 1);
        }
        indexCount = mesh.indices().remaining();
        upload(GL_ELEMENT_ARRAY_BUFFER, mesh.indices());
        morphs = mesh.morphCount() > 0 ? uploadMorphs(gl, mesh) : null;
    }

    void draw(int instances) {
        if (morphs != null) {
            morphs.bind();
        }
        gl.bindVertexArray(vertexArray);
        gl.drawElementsInstanced(mode, indexCount, GL_UNSIGNED_INT, 0, instances);
    }

    void free() {
        gl.deleteVertexArrays(vertexArray);
        if (morphs != null) {
            morphs.free();
        }
        buffers.forEach(gl::deleteBuffers);
    }

    private void upload(int target, Buffer data) {
        int buffer = gl.genBuffers();
        buffers.add(buffer);
        gl.bindBuffer(target, buffer);
        gl.bufferData(target, data, GL_STATIC_DRAW);
    }

    private static DataTexture uploadMorphs(Gl gl, Mesh mesh) {
        FloatBuffer targets =
                FloatBuffer.allocate(mesh.morphCount() * mesh.morph(0).remaining());
        for (int target = 0; target < mesh.morphCount(); target++) {
            targets.put(mesh.morph(target));
        }
        DataTexture texture = new DataTexture(gl, TextureUnit.MORPHS.number, DataTexture.Element.VEC2);
        texture.set(targets.flip());
        return texture;
    }
}
