package dev.madang.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.desktop.CanvasFixture.Picture;
import dev.madang.math.Color;
import dev.madang.math.Vec3;

/** Light as red, green and blue in a vector, worked out from the sRGB standard with none of the engine's code. */
final class LinearLight {
    private LinearLight() {}

    static Vec3 linear(Color color) {
        return new Vec3(decode(color.red()), decode(color.green()), decode(color.blue()));
    }

    /** Checks that each channel of a pixel is within 2/255 of an amount of light. */
    static void assertShows(Picture picture, int x, int y, Vec3 light) {
        int pixel = picture.at(x, y);
        float[] wanted = {light.x(), light.y(), light.z()};
        for (int channel = 0; channel < 3; channel++) {
            double off = (pixel >> (16 - 8 * channel) & 0xFF) - 255 * encode(wanted[channel]);
            assertThat(off)
                    .as("channel %d of #%06X at (%d, %d), for %s", channel, pixel, x, y, light)
                    .isBetween(-2.0, 2.0);
        }
    }

    static void assertShows(Picture picture, int x, int y, Color color) {
        assertShows(picture, x, y, linear(color));
    }

    private static float decode(double value) {
        return (float) (value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
    }

    private static double encode(double light) {
        return light <= 0.0031308 ? 12.92 * light : Math.min(1, 1.055 * Math.pow(light, 1 / 2.4) - 0.055);
    }
}
