package dev.madang.desktop.internal.gl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.assets.Assets;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.draw.Affine;
import dev.madang.desktop.internal.draw.CameraState;
import dev.madang.desktop.internal.draw.CanvasWriter;
import dev.madang.desktop.internal.draw.Covering;
import dev.madang.desktop.internal.draw.Fills;
import dev.madang.desktop.internal.draw.Scissor;
import dev.madang.desktop.internal.draw.Shading;
import dev.madang.desktop.internal.image.Image;
import dev.madang.desktop.internal.image.Region;
import dev.madang.desktop.internal.image.WrittenImage;
import dev.madang.math.Colors;
import dev.madang.testsupport.Needs;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengles.GLES30;

/** WebGL 2 is OpenGL ES 3.0, less a few features. Drawing makes every call through {@link Gl}, so this checks all of it. */
class WebGlSubsetTest {
    /** What ES 3.0 has and WebGL 2 has removed. */
    private static final Pattern REMOVED = Pattern.compile(
            "(?i).*(swizzle|map_?buffer|mapped|_MAP_\\w+_BIT|binary|pointerv|shader_?compiler|primitive_restart|GL_FIXED).*");

    @TempDir
    Path folder;

    @Test
    void everyFunctionAndConstantIsInWebGl2() {
        Stream<String> functions = Stream.of(Gl.class.getMethods())
                .map(Method::getName)
                .filter(name -> !name.equals("versionDirective"))
                .map(name -> "gl" + Character.toUpperCase(name.charAt(0)) + name.substring(1));
        Stream<String> constants = Stream.of(Gl.class.getFields()).map(Field::getName);

        assertThat(webGl2()).containsAll(Stream.concat(functions, constants).toList());
    }

    @Test
    void theListOfWebGl2HasNoneOfWhatItLacks() {
        assertThat(webGl2())
                .doesNotContain(
                        "glTexBuffer",
                        "glDrawBuffer",
                        "glMapBufferRange",
                        "GL_TEXTURE_BUFFER",
                        "GL_CLIP_DISTANCE0",
                        "GL_DEPTH_CLAMP",
                        "GL_FRAMEBUFFER_SRGB",
                        "GL_BGRA",
                        "GL_TEXTURE_SWIZZLE_R");
    }

    @Test
    void everyShaderCompilesAsGlslEs() throws Exception {
        List<String> sources = new ArrayList<>();
        Gl gl = recording(sources);
        new SceneTarget(gl);
        new SkyPainter(gl, new SurfaceTextures(gl));
        drawCanvasVariants(gl);
        MeshShaders meshes = new MeshShaders(gl);
        meshes.compile(new MeshShaders.Key(Set.of(), null), "");
        // Each is tried alone and with all the others, as it picks one branch of an #ifdef or the other.
        for (MeshShaders.Feature feature : MeshShaders.Feature.values()) {
            meshes.compile(new MeshShaders.Key(EnumSet.of(feature), null), "");
            meshes.compile(new MeshShaders.Key(EnumSet.complementOf(EnumSet.of(feature)), null), "");
        }

        assertThat(sources).anyMatch(source -> source.contains("clipBox") && source.contains("images[1]"));
        assertThat(complaintsAbout(sources)).isEmpty();
    }

    @Test
    void aShaderThatNeedsDesktopOpenGlIsRefused() throws Exception {
        List<String> sources = new ArrayList<>();
        new Shader(recording(sources), "void main() { gl_ClipDistance[0] = 1.0; }", "void main() {}");

        assertThat(complaintsAbout(sources)).contains("gl_ClipDistance");
    }

    private static Set<String> webGl2() {
        return Stream.<Member>concat(Stream.of(GLES30.class.getMethods()), Stream.of(GLES30.class.getFields()))
                .map(Member::getName)
                .filter(REMOVED.asMatchPredicate().negate())
                .collect(Collectors.toSet());
    }

    /** Draws shapes, and sprites of one and of two images, whole and shrunk, clipped and not; and each covering. */
    private void drawCanvasVariants(Gl gl) throws IOException {
        Files.writeString(folder.resolve("own.glsl"), "vec4 shade(vec2 uv) { return pixel(uv * size * time); }");
        Shading own = new Shading(Assets.in(folder).file("own.glsl").load(CustomShader.READER), Map.of(), Map.of());
        CanvasRenderer renderer = new CanvasRenderer(gl);
        for (int variant = 0; variant < 8; variant++) {
            CanvasWriter writer = new CanvasWriter(new CameraState());
            writer.change().top().clip = (variant & 1) == 0 ? Scissor.NONE : new Scissor(0, 0, 5, 5);
            float size = (variant & 2) == 0 ? 4 : 1;
            for (int images = (variant & 4) == 0 ? 1 : 2; images > 0; images--) {
                Region region = new Region(new Image("blank", 2, 2, new byte[16]), 0, 0, 2, 2);
                writer.addRegion(Colors.WHITE, region, new Affine().scale(size, size));
            }
            writer.change().top().shading = own;
            writer.addRegion(
                    Colors.WHITE,
                    new Region(new Image("blank", 2, 2, new byte[16]), 0, 0, 2, 2),
                    new Affine().scale(size, size));
            writer.cover(own);
            writer.cover(new Covering.Light(Colors.WHITE, List.of()));
            writer.cover(new Covering.Fog(new WrittenImage(1, 1), Colors.WHITE, Colors.WHITE));
            writer.beginShape(Colors.WHITE);
            new Fills(writer.list.triangles).disc(0, 0, 1);
            renderer.draw(writer.list, new Surface(0, 10, 10, false, 0));
        }
    }

    /** Returns a context that draws nothing, and keeps each program's vertex shader and then its fragment shader. */
    private static Gl recording(List<String> sources) {
        return (Gl) Proxy.newProxyInstance(Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, (gl, method, args) -> {
            if (method.getName().equals("shaderSource")) {
                sources.add((String) args[1]);
            }
            if (method.getName().equals("getActiveUniform")) {
                return new Gl.ActiveUniform("time", Gl.GL_FLOAT, 1);
            }
            return method.getName().equals("versionDirective")
                    ? "#version 300 es\n"
                    : method.getReturnType() == int.class ? (Object) 2048 : null;
        });
    }

    /** Returns what Khronos's reference compiler says if it refuses any, or else nothing. */
    private String complaintsAbout(List<String> sources) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("glslangValidator"));
        for (int i = 0; i < sources.size(); i++) {
            Path file = folder.resolve(i / 2 + (i % 2 == 0 ? ".vert" : ".frag"));
            command.add(Files.writeString(file, sources.get(i)).toString());
        }
        Needs.program("glslangValidator");
        Process compiler = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(compiler.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return compiler.waitFor() == 0 ? "" : output;
    }
}
