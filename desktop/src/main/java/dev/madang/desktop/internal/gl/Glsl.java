package dev.madang.desktop.internal.gl;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.apache.commons.io.IOUtils;

/** Puts together the sources of the 3D shaders, which lie beside this class. */
final class Glsl {
    private Glsl() {}

    /** Returns a stage's source: some definitions, the frame's uniforms and a file. */
    static String stage(String defines, String file) {
        return defines + read("frame.glsl") + read(file);
    }

    private static String read(String file) {
        try {
            return IOUtils.toString(Objects.requireNonNull(Glsl.class.getResource(file), file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
