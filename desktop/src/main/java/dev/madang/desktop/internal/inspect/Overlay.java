package dev.madang.desktop.internal.inspect;

import dev.madang.math.Color;
import dev.madang.math.Vec3;

/** Draws over a game's picture, in 2D or 3D. */
public interface Overlay {
    /** Returns the place in the world that the picture is seen from, or centred on. */
    Vec3 eye();

    /** Returns about how much of the world the picture's height spans at a place. */
    float heightAt(Vec3 place);

    void drawLine(Color color, Vec3 from, Vec3 to);
}
