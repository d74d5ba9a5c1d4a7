package dev.madang.desktop;

import dev.madang.math.Vec2;

/**
 * A part of a panel that the game draws itself, during one frame. Lengths are points before the style's scale.
 *
 * @param cursor from the area's bottom left, with +Y up; during a drag it may be outside
 * @param pressed whether the left button went down on it since the frame before
 * @param held whether that press lasts; a click that is shorter than a frame counts for one
 * @param drag how far the cursor moved since the frame before, while held
 */
public record Area(float width, float height, Vec2 cursor, boolean hovered, boolean pressed, boolean held, Vec2 drag) {}
