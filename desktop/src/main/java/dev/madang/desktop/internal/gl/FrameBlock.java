package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.scene.Atmosphere;
import dev.madang.desktop.internal.scene.CameraFrustum;
import dev.madang.desktop.internal.scene.Cascade;
import dev.madang.desktop.internal.scene.Lights;
import dev.madang.desktop.internal.scene.LinearColor;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix4f;

/** The uniform block of frame.glsl, which all 3D shaders read. Offsets count floats. */
final class FrameBlock {
    private static final int TO_SHADOW = 16;
    private static final int EYE = 48;
    private static final int FORWARD = 52;
    private static final int SUN_DIRECTION = 56;
    private static final int SUN_COLOR = 60;
    private static final int AMBIENT_ABOVE = 64;
    private static final int AMBIENT_BELOW = 68;
    private static final int FOG_COLOR = 72;
    private static final int SHADOW_TEXELS = 76;

    private static final int LIGHTS = 80;

    private final Gl gl;
    private final int buffer;
    private final float[] values = new float[LIGHTS + Lights.MOST * Lights.FLOATS];

    FrameBlock(Gl gl) {
        this.gl = gl;
        buffer = gl.genBuffers();
    }

    void set(CameraFrustum view, Atmosphere atmosphere, Lights lights, List<Cascade> cascades, float time) {
        for (int i = 0; i < cascades.size(); i++) {
            cascades.get(i).toClip.get(values, TO_SHADOW + 16 * i);
            values[SHADOW_TEXELS + i] = cascades.get(i).metresPerTexel;
        }
        Lights.put(view.position, time, values, EYE);
        Lights.put(view.forward, view.projection.orthographic() ? 1 : 0, values, FORWARD);
        Lights.put(atmosphere.sunDirection, atmosphere.shadowDistance, values, SUN_DIRECTION);
        LinearColor.put(atmosphere.sunColor, atmosphere.sunStrength, values, SUN_COLOR);
        LinearColor.put(atmosphere.ambientAbove, 1, values, AMBIENT_ABOVE);
        LinearColor.put(atmosphere.ambientBelow, 1, values, AMBIENT_BELOW);
        LinearColor.put(atmosphere.fogColor, 1, values, FOG_COLOR);
        values[AMBIENT_BELOW + 3] = atmosphere.fogStart;
        values[FOG_COLOR + 3] = atmosphere.fogPerMetre;
        lights.choose(view, values, LIGHTS);
    }

    /** Sends it, for a pass that draws through a projection. */
    void use(Matrix4f toClip) {
        toClip.get(values, 0);
        gl.bindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
        gl.bufferData(GL_UNIFORM_BUFFER, FloatBuffer.wrap(values), GL_STREAM_DRAW);
    }
}
