package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.assets.model.Texture;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.scene.Atmosphere;
import dev.madang.desktop.internal.scene.CameraFrustum;
import dev.madang.desktop.internal.scene.Lights;
import dev.madang.desktop.internal.scene.LinearColor;

/** Draws the sky wherever nothing solid is. It lives as long as its context. */
final class SkyPainter {
    /** An orthographic camera looks one way only, so its sky is that of a narrow lens. */
    private static final float ORTHOGRAPHIC_SPREAD = 0.3f;

    private final Gl gl;
    private final Shader shader;
    private final int vertexArray;
    private final SurfaceTextures textures;
    private final float[] uniforms = new float[20];

    SkyPainter(Gl gl, SurfaceTextures textures) {
        this.gl = gl;
        shader = new Shader(gl, Glsl.stage("", "sky.vert"), Glsl.stage("", "sky.frag"));
        vertexArray = gl.genVertexArrays();
        this.textures = textures;
        TextureUnit.assignAll(gl, shader);
    }

    void draw(CameraFrustum view, Atmosphere atmosphere) {
        Texture panorama = atmosphere.panorama;
        if (panorama != null) {
            textures.bind(TextureUnit.ALBEDO, panorama);
        }
        float spread = view.projection.orthographic() ? ORTHOGRAPHIC_SPREAD : view.projection.halfHeight(1);
        Lights.put(view.forward.cross(view.up).times(spread * view.pixels.aspect()), 0, uniforms, 0);
        Lights.put(view.up.times(spread), panorama != null ? 1 : 0, uniforms, 4);
        LinearColor.put(atmosphere.zenith, 1, uniforms, 8);
        LinearColor.put(atmosphere.horizon, 1, uniforms, 12);
        LinearColor.put(atmosphere.nadir, 1, uniforms, 16);
        shader.use();
        gl.uniform4fv(shader.uniform("sky"), uniforms);
        gl.disable(GL_CULL_FACE);
        gl.bindVertexArray(vertexArray);
        gl.drawArrays(GL_TRIANGLES, 0, 3);
    }
}
