package dev.madang.desktop.internal.draw;

import dev.madang.math.Color;
import dev.madang.math.Vec2;

/** One 2D light. Its beam is {@code spread} degrees wide about a {@code direction}, and 360 shines every way. */
public record Lamp(Color color, Vec2 position, float radius, float direction, float spread) {}
