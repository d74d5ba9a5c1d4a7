package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.draw.Batch;
import dev.madang.desktop.internal.draw.QuadList;
import dev.madang.desktop.internal.draw.Shading;
import dev.madang.desktop.internal.image.Raster;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers sprites of up to eight images, and draws them in one call. It lives as long as its context. */
final class SpritePainter {
    private record Variant(int images, boolean clipped, boolean mipmaps) {}

    /** What 16-bit indices reach. */
    private static final int MAX_QUADS = 16_384;

    private static final int MAX_IMAGES = 8;

    // The images take the first texture units, and these follow.
    private static final int QUADS_UNIT = MAX_IMAGES;
    private static final int FORMS_UNIT = MAX_IMAGES + 1;

    private static final String VERTEX_SHADER = Surface.GLSL + """
            uniform isampler2D quads;
            uniform isampler2D forms;
            uniform vec2 imageSizes[8];
            out vec2 texel;
            flat out vec4 bounds;
            flat out vec4 tint;
            #ifdef MIPMAPS
            flat out float level;
            #endif
            #ifdef SLOTS
            flat out int slot;
            #else
            const int slot = 0;
            #endif
            #ifdef SHADED
            out vec2 within;
            flat out vec4 region;
            flat out vec2 regionSize;
            #endif
            vec2 halves(int word) {
                return vec2(word >> 16, word & 0xFFFF);
            }
            void main() {
                ivec4 quad = texelFetch(quads, elementAt(gl_VertexID >> 2), 0);
                vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
                vec4 edges = intBitsToFloat(texelFetch(forms, elementAt(2 * quad.z), 0));
                ivec4 look = texelFetch(forms, elementAt(2 * quad.z + 1), 0);
                vec2 pixel = intBitsToFloat(quad.xy) + corner.x * edges.xy + corner.y * edges.zw;
                gl_Position = vec4(toClip(pixel), 0.0, 1.0);

                vec2 place = halves(look.x);
                vec2 size = halves(look.y);
                #ifdef SLOTS
                slot = quad.w;
            #endif
                vec2 whole = imageSizes[slot];
                vec4 region01 = vec4(place, place + size) / whole.xyxy;
                texel = mix(region01.xw, region01.zy, corner);
            #ifdef SHADED
                within = vec2(corner.x, 1.0 - corner.y);
                region = region01;
                regionSize = size;
            #endif
            #ifdef MIPMAPS
                // Only a mipmap's texels that lie wholly in the region are read, so that its neighbours on a sheet
                // never bleed in. There is always one that is half the region's size.
                vec2 coarsest = mix(floor(log2(size)) - 1.0, vec2(16.0), equal(size, whole));
                float shrunk = max(size.x / length(edges.xy), size.y / length(edges.zw));
                level = max(0.0, min(log2(shrunk) - 0.001, min(coarsest.x, coarsest.y)));
                vec2 texels = max(floor(whole / exp2(ceil(level))), 1.0);
                bounds = vec4(ceil(region01.xy * texels - 0.01) + 0.5, floor(region01.zw * texels + 0.01) - 0.5) / texels.xyxy;
            #else
                bounds = region01 + vec4(0.5, 0.5, -0.5, -0.5) / whole.xyxy;
            #endif
                tint = vec4((ivec4(look.z) >> ivec4(24, 16, 8, 0)) & 0xFF) / 255.0;
                tint.rgb *= tint.a;
            }
            """;
    private static final String FRAGMENT_SHADER = """
            uniform sampler2D images[8];
            in vec2 texel;
            flat in vec4 bounds;
            flat in vec4 tint;
            #ifdef MIPMAPS
            flat in float level;
            #else
            const float level = 0.0;
            #endif
            #ifdef SLOTS
            flat in int slot;
            #endif
            out vec4 result;
            void main() {
                clip();
                vec2 at = clamp(texel, bounds.xy, bounds.zw);
                SAMPLING result = tint * textureLod(images[0], at, level);
            }
            """;

    /** What calls a game's shader. It draws one image at a time. */
    private static final String SHADED_FRAGMENT_SHADER = """
            uniform sampler2D images[1];
            uniform float time;
            in vec2 within;
            flat in vec4 region;
            flat in vec2 regionSize;
            flat in vec4 bounds;
            flat in vec4 tint;
            #ifdef MIPMAPS
            flat in float level;
            #else
            const float level = 0.0;
            #endif
            out vec4 result;
            vec2 size;
            vec4 pixel(vec2 uv) {
                vec4 color = textureLod(images[0], clamp(mix(region.xy, region.zw, uv), bounds.xy, bounds.zw), level);
                return uv == clamp(uv, 0.0, 1.0) ? vec4(color.rgb / max(color.a, 1e-6), color.a) : vec4(0.0);
            }
            vec4 shade(vec2 uv);
            void main() {
                clip();
                size = regionSize;
                vec4 color = clamp(shade(clamp(within, 0.0, 1.0)), 0.0, 1.0);
                result = tint * vec4(color.rgb * color.a, color.a);
            }
            """;

    private final Gl gl;
    private final CanvasTextures textures;
    private final GameShaders gameShaders;
    private final Map<Variant, Shader> shaders = new HashMap<>();
    private final Map<Variant, GameShaders.Host> hosts = new HashMap<>();

    private final Clipping clipping;

    private final int smooth;
    /** It gives the same picture while nothing is shrunk, and a software renderer samples it far faster. */
    private final int fullSize;

    private final int blocky;
    private final int vertexArray;
    private final DataTexture quadData;
    private final DataTexture formData;
    private final IntBuffer gathered = ByteBuffer.allocateDirect(MAX_QUADS * QuadList.WORDS * Integer.BYTES)
            .order(ByteOrder.nativeOrder())
            .asIntBuffer();
    private final List<Raster> images = new ArrayList<>();
    private boolean pixelated;
    private boolean shrunk;
    private @Nullable Shading shading;
    private Surface surface = Surface.NONE;

    SpritePainter(Gl gl, Clipping clipping, CanvasTextures textures, GameShaders gameShaders) {
        this.gl = gl;
        this.textures = textures;
        this.gameShaders = gameShaders;
        smooth = Textures.sampler(gl, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
        fullSize = Textures.sampler(gl, GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
        blocky = Textures.sampler(gl, GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
        vertexArray = gl.genVertexArrays();
        quadData = new DataTexture(gl, QUADS_UNIT, DataTexture.Element.IVEC4);
        formData = new DataTexture(gl, FORMS_UNIT, DataTexture.Element.IVEC4);
        this.clipping = clipping;
        short[] corners = {0, 1, 3, 0, 3, 2};
        short[] indices = new short[corners.length * MAX_QUADS];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) (i / corners.length * 4 + corners[i % corners.length]);
        }
        gl.bindVertexArray(vertexArray);
        gl.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, gl.genBuffers());
        gl.bufferData(GL_ELEMENT_ARRAY_BUFFER, ShortBuffer.wrap(indices), GL_STATIC_DRAW);
    }

    void begin(QuadList quads, Surface next) {
        shrunk = quads.isAnyShrunk();
        formData.set(quads.forms());
        surface = next;
        // A shader that failed may have left some behind.
        gathered.clear();
        images.clear();
    }

    void add(QuadList source, Batch batch, Raster image) {
        for (int first = batch.start; first < batch.end; ) {
            boolean hasSlot = images.size() < (batch.shading == null ? MAX_IMAGES : 1) || images.contains(image);
            if (!hasSlot
                    || !gathered.hasRemaining()
                    || batch.pixelated != pixelated
                    || !Objects.equals(batch.shading, shading)) {
                flush();
            }
            pixelated = batch.pixelated;
            shading = batch.shading;
            if (!images.contains(image)) {
                images.add(image);
            }
            int slot = images.indexOf(image);
            int count = Math.min(batch.end - first, gathered.remaining() / QuadList.WORDS);
            source.copyTo(gathered, first, count);

            for (int i = 0; slot > 0 && i < count; i++) {
                gathered.put(gathered.position() - 1 - i * QuadList.WORDS, slot);
            }
            first += count;
        }
    }

    void flush() {
        if (images.isEmpty()) {
            return;
        }
        Shader shader = shading == null ? useShader(images.size()) : useShader(shading);
        surface.passTo(gl, shader);
        float[] sizes = new float[2 * images.size()];
        for (int slot = 0; slot < images.size(); slot++) {
            Raster image = images.get(slot);
            textures.bind(slot, image, pixelated ? blocky : shrunk ? smooth : fullSize);
            sizes[2 * slot] = image.width;
            sizes[2 * slot + 1] = image.height;
        }
        gl.uniform2fv(shader.uniform("imageSizes"), sizes);
        quadData.set(gathered.flip());
        gl.disable(GL_DEPTH_TEST);
        gl.bindVertexArray(vertexArray);
        gl.drawElements(GL_TRIANGLES, 6 * gathered.limit() / QuadList.WORDS, GL_UNSIGNED_SHORT, 0);
        gathered.clear();
        images.clear();
    }

    private Shader useShader(Shading custom) {
        GameShaders.Host host =
                hosts.computeIfAbsent(new Variant(1, clipping.isOn(), shrunk && !pixelated), variant -> {
                    String head = "#define SHADED\n" + (variant.mipmaps ? "#define MIPMAPS\n" : "");
                    return new GameShaders.Host(
                            head + DataTexture.GLSL + VERTEX_SHADER,
                            head + Clipping.function(variant.clipped) + SHADED_FRAGMENT_SHADER);
                });
        Shader shader = gameShaders.use(custom, host, pixelated);
        gl.uniform1i(shader.uniform("quads"), QUADS_UNIT);
        gl.uniform1i(shader.uniform("forms"), FORMS_UNIT);
        gl.uniform1fv(shader.uniform("time"), new float[] {surface.time()});
        clipping.passTo(shader);
        return shader;
    }

    /** GLSL picks a sampler only by a constant, so there is a branch for each image. */
    private Shader useShader(int imageCount) {
        Variant variant = new Variant(imageCount, clipping.isOn(), shrunk && !pixelated);
        Shader shader = shaders.get(variant);
        if (shader == null) {
            String branches = IntStream.range(1, imageCount)
                    .mapToObj(slot -> "if (slot == " + slot + ") result = tint * textureLod(images[" + slot
                            + "], at, level); else ")
                    .collect(Collectors.joining());
            String head = (variant.mipmaps ? "#define MIPMAPS\n" : "") + (imageCount > 1 ? "#define SLOTS\n" : "");
            shader = new Shader(
                    gl,
                    head + DataTexture.GLSL + VERTEX_SHADER,
                    head + Clipping.function(variant.clipped) + FRAGMENT_SHADER.replace("SAMPLING", branches));
            shader.use();
            gl.uniform1i(shader.uniform("quads"), QUADS_UNIT);
            gl.uniform1i(shader.uniform("forms"), FORMS_UNIT);
            gl.uniform1iv(
                    shader.uniform("images"), IntStream.range(0, imageCount).toArray());
            shaders.put(variant, shader);
        }
        shader.use();
        clipping.passTo(shader);
        return shader;
    }
}
