package dev.madang.desktop;

import dev.madang.assets.model.Texture;
import dev.madang.desktop.internal.Arguments;
import dev.madang.desktop.internal.scene.Atmosphere;
import dev.madang.math.Color;
import dev.madang.math.Vec3;

/**
 * The sun, the ambient light, the fog and the sky of a 3D game. It starts as a clear day, and keeps what is set. Other
 * lights are drawn into the {@link Scene}. Main thread only.
 */
public final class Lighting {
    private final Atmosphere atmosphere;

    Lighting(Atmosphere atmosphere) {
        this.atmosphere = atmosphere;
    }

    /**
     * Sets the directional light that casts shadows.
     *
     * @param direction the way that its light travels
     * @param strength at 1, a white face that looks at a white sun shows white; 0 puts the sun out
     */
    public Lighting setSun(Vec3 direction, Color color, float strength) {
        if (!(direction.normalized().length() > 0)) {
            throw new IllegalArgumentException("The sun needs a direction, but has " + direction);
        }
        atmosphere.sunStrength = Arguments.fromZero("The sun's strength", strength);
        atmosphere.sunDirection = direction.normalized();
        atmosphere.sunColor = color;
        return this;
    }

    /** Sets how many metres from the camera shadows reach; at first 60. Fewer make them sharper, and 0 turns them off. */
    public Lighting setShadowDistance(float metres) {
        atmosphere.shadowDistance = Arguments.fromZero("The shadow distance", metres);
        return this;
    }

    /** Sets the ambient light on faces that look straight up and straight down. The others get a mix. */
    public Lighting setAmbient(Color above, Color below) {
        atmosphere.ambientAbove = above;
        atmosphere.ambientBelow = below;
        return this;
    }

    /**
     * Fades things evenly into a colour between two distances from the camera, in metres. An infinite end is no fog. At
     * first there is none.
     *
     * @throws IllegalArgumentException unless {@code 0 <= start < end}
     */
    public Lighting setFog(Color color, float start, float end) {
        if (!(Arguments.fromZero("The fog's start", start) < end)) {
            throw new IllegalArgumentException("The fog must end beyond its start of " + start + ", not at " + end);
        }
        atmosphere.fogColor = color;
        atmosphere.fogStart = start;
        atmosphere.fogPerMetre = 1 / (end - start);
        return this;
    }

    /** Shades the sky from straight up to straight down, with the sun in it. Three equal colours give a plain backdrop. */
    public Lighting setSky(Color zenith, Color horizon, Color nadir) {
        atmosphere.zenith = zenith;
        atmosphere.horizon = horizon;
        atmosphere.nadir = nadir;
        atmosphere.panorama = null;
        return this;
    }

    /** Shows an equirectangular picture as the sky, with its middle towards +Z. */
    public Lighting setSky(Texture panorama) {
        atmosphere.panorama = panorama;
        return this;
    }
}
