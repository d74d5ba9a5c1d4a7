package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.graphics.Blend;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.draw.Affine;
import dev.madang.desktop.internal.draw.Covering;
import dev.madang.desktop.internal.draw.Lamp;
import dev.madang.math.Color;
import dev.madang.math.Vec2;
import java.nio.FloatBuffer;

/**
 * Gathers 2D lights in a texture that is coarser than the frame. That keeps many large lights cheap in software, and
 * softens the edges of their shadows. It lives as long as its context.
 */
final class LightMapPainter {
    private static final int MOST_ROWS = 240;

    /** The share of a beam's half width over which its side fades. */
    private static final float SOFT_SIDE = 0.3f;

    private static final String VERTEX_SHADER = Surface.GLSL + """
            layout(location = 0) in vec2 corner;
            uniform vec4 axes;
            uniform vec2 center;
            out vec2 offset;
            void main() {
                offset = corner;
                gl_Position = vec4(toClip(center + corner.x * axes.xy + corner.y * axes.zw), 0.0, 1.0);
            }
            """;

    /** The beam is its direction, and the cosines of the angles at which it ends and at which it is full. */
    private static final String FRAGMENT_SHADER = """
            uniform vec4 color;
            uniform vec4 beam;
            in vec2 offset;
            out vec4 result;
            void main() {
                float squared = dot(offset, offset);
                float strength = max(0.0, 1.0 - squared);
                strength *= strength;
            #ifdef CONE
                strength *= smoothstep(beam.z, beam.w, dot(offset, beam.xy) * inversesqrt(squared + 1e-12));
            #endif
                result = color * strength;
            }
            """;

    private final Gl gl;
    private final ScratchTexture map;
    private final Shader point;
    private final Shader cone;
    private final int vertexArray;
    private final int vertexBuffer;
    private final Affine placement = new Affine();

    LightMapPainter(Gl gl) {
        this.gl = gl;
        map = new ScratchTexture(gl);
        point = new Shader(gl, VERTEX_SHADER, FRAGMENT_SHADER);
        cone = new Shader(gl, VERTEX_SHADER, "#define CONE\n" + FRAGMENT_SHADER);
        vertexArray = gl.genVertexArrays();
        vertexBuffer = gl.genBuffers();
        gl.bindVertexArray(vertexArray);
        gl.bindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        gl.enableVertexAttribArray(0);
        gl.vertexAttribPointer(0, 2, GL_FLOAT, false, 0, 0);
    }

    /** Leaves the light as what is drawn into, with its rows in the order of the surface's. */
    void paint(Covering.Light light, Affine toPixels, Surface surface) {
        int step = (surface.height() + MOST_ROWS - 1) / MOST_ROWS;
        map.beginDrawing((surface.width() + step - 1) / step, (surface.height() + step - 1) / step);
        Color ambient = light.ambient();
        float strength = ambient.alpha();
        gl.clearColor(ambient.red() * strength, ambient.green() * strength, ambient.blue() * strength, 1);
        gl.clear(GL_COLOR_BUFFER_BIT);
        // A plain sum would reach white one channel at a time, and show rings of false colour.
        Blending.use(gl, Blend.SCREEN);
        gl.bindVertexArray(vertexArray);
        gl.bindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        for (Covering.LitArea area : light.lamps()) {
            use(area.lamp(), toPixels, surface);
            gl.bufferData(GL_ARRAY_BUFFER, FloatBuffer.wrap(area.fan()), GL_STREAM_DRAW);
            gl.drawArrays(GL_TRIANGLE_FAN, 0, area.fan().length / 2);
        }
    }

    /** Puts the light on the first texture unit. */
    void bindForReading() {
        map.bindForReading();
    }

    private void use(Lamp lamp, Affine toPixels, Surface surface) {
        Shader shader = lamp.spread() < 360 ? cone : point;
        shader.use();
        surface.passTo(gl, shader);
        placement
                .set(toPixels)
                .translate(lamp.position().x(), lamp.position().y())
                .scale(lamp.radius(), lamp.radius());
        gl.uniform4fv(shader.uniform("axes"), placement.axes());
        gl.uniform2f(shader.uniform("center"), placement.x(0, 0), placement.y(0, 0));
        Color color = lamp.color();
        float strength = color.alpha();
        gl.uniform4f(
                shader.uniform("color"), color.red() * strength, color.green() * strength, color.blue() * strength, 0);
        Vec2 way = Vec2.fromAngle(lamp.direction());
        float end = Vec2.fromAngle(lamp.spread() / 2).x();
        float full = Vec2.fromAngle(lamp.spread() / 2 * (1 - SOFT_SIDE)).x();
        gl.uniform4f(shader.uniform("beam"), way.x(), way.y(), end, Math.max(full, Math.nextUp(end)));
    }
}
