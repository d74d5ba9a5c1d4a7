package dev.madang.desktop.internal.gl;

import static dev.madang.desktop.internal.backend.Gl.*;

import dev.madang.assets.Asset;
import dev.madang.assets.AssetError;
import dev.madang.desktop.internal.backend.Gl;
import dev.madang.desktop.internal.draw.Shading;
import dev.madang.desktop.internal.image.Raster;
import dev.madang.desktop.internal.image.SpriteRegion;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Compiles a game's 2D shaders, follows their files, and gives them their uniforms. It lives as long as its context. */
final class GameShaders {
    /** The engine's part of a program. */
    record Host(String vertex, String fragment) {}

    private record Program(Shader shader, List<GameUniform> uniforms) {}

    /** What has been made of one file. */
    private static final class Compiled {
        final Map<Host, Program> programs = new HashMap<>();
        final Set<String> checkedNames = new HashSet<>();
        final Set<String> warnings = new HashSet<>();
        /** The last text that compiled. */
        String working;

        String latest;
        /** From then on a mistake must not end the game. */
        boolean edited;

        Compiled(String source) {
            working = latest = source;
        }
    }

    /** The sprite painter has those before it. */
    private static final int FIRST_UNIT = 10;

    private static final Set<String> SHARED = Set.of("shade", "pixel", "size", "time");

    private final Gl gl;
    private final CanvasTextures textures;
    private final Map<Asset<String>, Compiled> files = new HashMap<>();
    private final int smooth;
    private final int blocky;

    GameShaders(Gl gl, CanvasTextures textures) {
        this.gl = gl;
        this.textures = textures;
        smooth = Textures.sampler(gl, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, GL_REPEAT, GL_REPEAT);
        blocky = Textures.sampler(gl, GL_NEAREST, GL_NEAREST, GL_REPEAT, GL_REPEAT);
    }

    /** Puts a game's shader in use, after the engine's sources that call it, and with the game's uniforms set. */
    Shader use(Shading shading, Host host, boolean pixelated) {
        Asset<String> file = shading.source();
        String source = file.get();
        Compiled compiled = files.computeIfAbsent(file, key -> new Compiled(source));
        if (!compiled.latest.equals(source)) {
            reload(file, compiled, host, source);
        }
        Program program = compiled.programs.get(host);
        if (program == null) {
            program = compileFirst(file, compiled, host);
        }
        program.shader.use();
        checkNames(shading, compiled);
        int unit = FIRST_UNIT;
        for (GameUniform uniform : program.uniforms) {
            if (uniform.isTexture()) {
                bindTexture(shading, compiled, uniform, unit++, pixelated);
            } else if (!uniform.set(gl, shading.numbers().get(uniform.name()))
                    || shading.textures().containsKey(uniform.name())) {
                complain(file, compiled, uniform.name() + " takes " + uniform.wanted());
            }
        }
        return program.shader;
    }

    private Program compileFirst(Asset<String> file, Compiled compiled, Host host) {
        try {
            Program program = compile(file, host, compiled.working);
            compiled.programs.put(host, program);
            return program;
        } finally {
            if (compiled.programs.isEmpty()) {
                files.remove(file);
            }
        }
    }

    private void reload(Asset<String> file, Compiled compiled, Host host, String source) {
        compiled.latest = source;
        compiled.edited = true;
        compiled.warnings.clear();
        try {
            Program program = compile(file, host, source);
            compiled.programs.values().forEach(old -> old.shader.free());
            compiled.programs.clear();
            compiled.programs.put(host, program);
            compiled.checkedNames.clear();
            compiled.working = source;
        } catch (AssetError e) {
            warn("Not reloaded: " + e.getMessage());
        }
    }

    private Program compile(Asset<String> file, Host host, String source) {
        // A uniform of the vertex stage would clash as well, so its names are kept from the game too.
        Set<String> taken = CustomShader.globalNames(host.vertex + host.fragment, SHARED);
        try {
            Shader shader = new Shader(gl, host.vertex, CustomShader.append(host.fragment, source, taken));
            return new Program(shader, GameUniform.allOf(shader, taken, SHARED));
        } catch (Shader.Refused e) {
            throw file.file().error(CustomShader.explain(e.log, "vec4 shade(vec2 uv)"));
        }
    }

    /** The driver drops a uniform that has no effect, so only the text can tell a slip in a name. */
    private static void checkNames(Shading shading, Compiled compiled) {
        Stream.concat(shading.numbers().keySet().stream(), shading.textures().keySet().stream())
                .filter(name -> !compiled.checkedNames.contains(name))
                .forEach(name -> {
                    if (SHARED.contains(name)) {
                        complain(shading.source(), compiled, name + " is the engine's; give your uniform another name");
                    } else if (!CustomShader.mentions(compiled.working, name)) {
                        complain(shading.source(), compiled, "it has no uniform named " + name);
                    }
                    compiled.checkedNames.add(name);
                });
    }

    private void bindTexture(Shading shading, Compiled compiled, GameUniform uniform, int unit, boolean pixelated) {
        SpriteRegion region = shading.textures().get(uniform.name());
        gl.uniform1i(uniform.location(), unit);
        if (region == null) {
            complain(shading.source(), compiled, uniform.name() + " needs a sprite; give it one through with");
            gl.activeTexture(GL_TEXTURE0 + unit);
            gl.bindTexture(GL_TEXTURE_2D, 0);
        } else {
            Raster image = region.loaded();
            textures.bind(unit, image, pixelated || image.pixelated ? blocky : smooth);
        }
    }

    private static void complain(Asset<String> file, Compiled compiled, String problem) {
        if (!compiled.edited) {
            throw file.file().error(problem);
        }
        if (compiled.warnings.add(problem)) {
            warn(file.name() + ": " + problem);
        }
    }

    private static void warn(String line) {
        System.getLogger("dev.madang.desktop").log(System.Logger.Level.WARNING, "{0}", line);
    }
}
