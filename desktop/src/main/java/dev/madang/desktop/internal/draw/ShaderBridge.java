package dev.madang.desktop.internal.draw;

import dev.madang.desktop.graphics.Shader2D;
import dev.madang.internal.Bridges;

/** The way from a game's shader to its file and its uniforms. */
public interface ShaderBridge {
    ShaderBridge INSTANCE = Bridges.load(ShaderBridge.class, "dev.madang.desktop.graphics.Shader2D$Bridge");

    Shading shadingOf(Shader2D shader);
}
