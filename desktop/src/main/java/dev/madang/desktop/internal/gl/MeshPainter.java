package dev.madang.desktop.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Texture;
import dev.madang.desktop.internal.scene.Floats;
import dev.madang.desktop.internal.scene.Group;
import dev.madang.desktop.internal.scene.Lights;
import dev.madang.desktop.internal.scene.LinearColor;
import dev.madang.math.Maths;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/** Gathers instances of one group, and draws them in one call. It lives as long as its context. */
final class MeshPainter {
    private static final int MAX_INSTANCES = 4096;

    // Where things are in mesh.frag's array of vectors, in floats.
    private static final int DIFFUSE = 0;
    private static final int SPECULAR = 4;
    private static final int AMBIENT = 8;
    private static final int EMISSIVE = 12;
    private static final int MODES = 16;
    private static final int MAPS = 20;
    private static final int MAP_FLOATS = 8;

    private final SurfaceTextures textures;
    private final MeshShaders shaders = new MeshShaders();
    private final int instanceBuffer = glGenBuffers();
    private final int deformBuffer = glGenBuffers();
    private final int deformTexture = glGenTextures();
    private final GpuCache<Mesh, GpuMesh> meshes =
            new GpuCache<>(mesh -> new GpuMesh(mesh, instanceBuffer), GpuMesh::free);
    private final FloatBuffer gathered = BufferUtils.createFloatBuffer(MAX_INSTANCES * Group.FLOATS);
    private final float[] uniforms = new float[MAPS + 3 * MAP_FLOATS];
    private final int[] reaching = new int[1 + Lights.MOST];
    private int lightBits;
    private @Nullable Group group;
    private MeshShaders.@Nullable Feature pass;

    int calls;
    int instances;

    MeshPainter(SurfaceTextures textures) {
        this.textures = textures;
    }

    void beginFrame(Floats deforms) {
        calls = 0;
        instances = 0;
        meshes.sweep();
        if (deforms.size > 0) {
            glBindBuffer(GL_TEXTURE_BUFFER, deformBuffer);
            glBufferData(GL_TEXTURE_BUFFER, deforms.values, GL_STREAM_DRAW);
            Unit.DEFORMS.bind(GL_TEXTURE_BUFFER, deformTexture, 0);
            glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, deformBuffer);
        }
    }

    void setPass(MeshShaders.@Nullable Feature newPass) {
        pass = newPass;
    }

    /** Takes a bit for each light that reaches the instance. */
    void add(Group from, int instance, int lights) {
        if (from != group || !gathered.hasRemaining()) {
            flush();
            group = from;
        }
        lightBits |= lights;
        gathered.put(from.instances.values, instance * Group.FLOATS, Group.FLOATS);
    }

    void flush() {
        Group drawn = group;
        group = null;
        if (drawn == null) {
            return;
        }
        int count = gathered.position() / Group.FLOATS;
        glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
        glBufferData(GL_ARRAY_BUFFER, gathered.flip(), GL_STREAM_DRAW);
        gathered.clear();

        Shader shader = shaders.get(drawn, pass);
        shader.use();
        describe(drawn);
        glUniform4fv(shader.uniform("material"), uniforms);
        reaching[0] = 0;
        for (; lightBits != 0; lightBits &= lightBits - 1) {
            reaching[++reaching[0]] = Integer.numberOfTrailingZeros(lightBits);
        }
        glUniform1iv(shader.uniform("reaching"), reaching);
        if (drawn.mesh.morphCount() > 0) {
            glUniform1i(shader.uniform("vertexCount"), drawn.mesh.vertexCount());
        }
        glFrontFace(drawn.mirrored ? GL_CW : GL_CCW);
        // A roof that is one plane must cast a shadow whichever way it faces.
        if (drawn.material.isDoubleSided() || pass == MeshShaders.Feature.DEPTH_ONLY) {
            glDisable(GL_CULL_FACE);
        } else {
            glEnable(GL_CULL_FACE);
        }
        meshes.get(drawn.mesh).draw(count);
        calls++;
        instances += count;
    }

    private void describe(Group drawn) {
        Material material = drawn.material;
        LinearColor.put(material.diffuse(), 1, uniforms, DIFFUSE);
        LinearColor.put(material.specular(), 1, uniforms, SPECULAR);
        LinearColor.put(material.ambient(), 1, uniforms, AMBIENT);
        LinearColor.put(material.emissive(), 1, uniforms, EMISSIVE);
        uniforms[DIFFUSE + 3] = material.cutoff();
        uniforms[SPECULAR + 3] = material.shininess();
        uniforms[AMBIENT + 3] = material.normalScale();
        uniforms[EMISSIVE + 3] = material.isClassic() ? 1 : 0;
        uniforms[MODES] = material.shading() == Material.Shading.PHONG ? 1 : 0;
        uniforms[MODES + 1] = material.shading() == Material.Shading.HALF_LAMBERT ? 1 : 0;
        uniforms[MODES + 2] =
                material.blend() == Material.Blend.OPAQUE || material.blend() == Material.Blend.CUTOUT ? 1 : 0;
        uniforms[MODES + 3] = drawn.blend == Material.Blend.ADDITIVE ? 1 : 0;
        describe(Unit.ALBEDO, material.texture(), MAPS);
        describe(Unit.NORMAL, material.normalMap(), MAPS + MAP_FLOATS);
        describe(Unit.EMISSIVE, material.emissiveMap(), MAPS + 2 * MAP_FLOATS);
    }

    /** Writes the two rows of a map's transform, the first followed by which coordinates it uses. */
    private void describe(Unit unit, @Nullable Texture map, int at) {
        if (map != null) {
            textures.bind(unit, map);
            float sine = Maths.sin(map.degrees());
            float cosine = Maths.cos(map.degrees());
            uniforms[at] = cosine * map.scale().x();
            uniforms[at + 1] = sine * map.scale().y();
            uniforms[at + 2] = map.offset().x();
            uniforms[at + 3] = map.secondUv() ? 1 : 0;
            uniforms[at + 4] = -sine * map.scale().x();
            uniforms[at + 5] = cosine * map.scale().y();
            uniforms[at + 6] = map.offset().y();
        }
    }
}
