package dev.madang.desktop.internal.scene;

import dev.madang.assets.model.Texture;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Vec3;
import org.jspecify.annotations.Nullable;

/** The sun, the ambient light, the fog and the sky. It starts as a clear day. */
public final class Atmosphere {
    /** The way that the light travels. */
    public Vec3 sunDirection = new Vec3(-0.5f, -0.8f, -0.35f).normalized();

    public Color sunColor = Color.hex(0xFFF4E0);
    public float sunStrength = 0.85f;
    public float shadowDistance = 60;
    public Color ambientAbove = Color.hex(0x8894A8);
    public Color ambientBelow = Color.hex(0x5E5850);
    public Color fogColor = Colors.BLACK;
    public float fogStart;
    /** The share of fog that each metre beyond the start adds. */
    public float fogPerMetre;

    public Color zenith = Color.hex(0x4A82C8);
    public Color horizon = Color.hex(0xCADCEA);
    public Color nadir = Color.hex(0x8C929A);
    public @Nullable Texture panorama;

    public boolean hasShadows() {
        return shadowDistance > 0 && sunStrength > 0;
    }

    /** Tells whether the sky is one colour, which clearing the target draws. */
    public boolean hasPlainSky() {
        return panorama == null && zenith.equals(horizon) && horizon.equals(nadir);
    }
}
