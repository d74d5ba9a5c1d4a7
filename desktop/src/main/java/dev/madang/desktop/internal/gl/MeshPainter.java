package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.assets.model.Material;
import dev.madang.assets.model.Mesh;
import dev.madang.assets.model.Texture;
import dev.madang.desktop.internal.backend.DriverCache;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.scene.FloatList;
import dev.madang.desktop.internal.scene.InstanceGroup;
import dev.madang.desktop.internal.scene.Lights;
import dev.madang.desktop.internal.scene.LinearColor;
import dev.madang.math.Maths;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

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

    private final Gl gl;
    private final SurfaceTextures textures;
    private final MeshShaders shaders;
    private final int instanceBuffer;
    private final DataTexture deformations;
    private final DriverCache<Mesh, GpuMesh> meshes;
    private final FloatBuffer gathered = ByteBuffer.allocateDirect(MAX_INSTANCES * InstanceGroup.FLOATS * Float.BYTES)
            .order(ByteOrder.nativeOrder())
            .asFloatBuffer();
    private final float[] uniforms = new float[MAPS + 3 * MAP_FLOATS];
    private final int[] reaching = new int[1 + Lights.MOST];
    private int lightBits;
    private @Nullable InstanceGroup group;
    private MeshShaders.@Nullable Feature pass;

    int calls;
    int instances;

    MeshPainter(Gl gl, SurfaceTextures textures) {
        this.gl = gl;
        shaders = new MeshShaders(gl);
        instanceBuffer = gl.genBuffers();
        deformations = new DataTexture(gl, TextureUnit.DEFORMATIONS.number, DataTexture.Element.VEC4);
        meshes = new DriverCache<>(mesh -> new GpuMesh(gl, mesh, instanceBuffer), GpuMesh::free);
        this.textures = textures;
    }

    void beginFrame(FloatList texels) {
        calls = 0;
        instances = 0;
        meshes.sweep();
        if (texels.size > 0) {
            deformations.set(FloatBuffer.wrap(texels.values, 0, texels.size));
        }
    }

    void setPass(MeshShaders.@Nullable Feature newPass) {
        pass = newPass;
    }

    /** Takes a bit for each light that reaches the instance. */
    void add(InstanceGroup from, int instance, int lights) {
        if (from != group || !gathered.hasRemaining()) {
            flush();
            group = from;
        }
        lightBits |= lights;
        gathered.put(from.instances.values, instance * InstanceGroup.FLOATS, InstanceGroup.FLOATS);
    }

    void flush() {
        InstanceGroup drawn = group;
        group = null;
        if (drawn == null) {
            return;
        }
        int count = gathered.position() / InstanceGroup.FLOATS;
        gl.bindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
        gl.bufferData(GL_ARRAY_BUFFER, gathered.flip(), GL_STREAM_DRAW);
        gathered.clear();

        Shader shader = shaders.get(drawn, pass);
        shader.use();
        describe(drawn);
        gl.uniform4fv(shader.uniform("material"), uniforms);
        reaching[0] = 0;
        for (; lightBits != 0; lightBits &= lightBits - 1) {
            reaching[++reaching[0]] = Integer.numberOfTrailingZeros(lightBits);
        }
        gl.uniform1iv(shader.uniform("reaching"), reaching);
        if (drawn.mesh.morphCount() > 0) {
            gl.uniform1i(shader.uniform("vertexCount"), drawn.mesh.vertexCount());
        }
        gl.frontFace(drawn.mirrored ? GL_CW : GL_CCW);
        // A roof that is one plane must cast a shadow whichever way it faces.
        if (drawn.material.isDoubleSided() || pass == MeshShaders.Feature.DEPTH_ONLY) {
            gl.disable(GL_CULL_FACE);
        } else {
            gl.enable(GL_CULL_FACE);
        }
        meshes.get(drawn.mesh).draw(count);
        calls++;
        instances += count;
    }

    private void describe(InstanceGroup drawn) {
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
        describe(TextureUnit.ALBEDO, material.texture(), MAPS);
        describe(TextureUnit.NORMAL, material.normalMap(), MAPS + MAP_FLOATS);
        describe(TextureUnit.EMISSIVE, material.emissiveMap(), MAPS + 2 * MAP_FLOATS);
    }

    /** Writes the two rows of a map's transform, the first followed by which coordinates it uses. */
    private void describe(TextureUnit unit, @Nullable Texture map, int at) {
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
