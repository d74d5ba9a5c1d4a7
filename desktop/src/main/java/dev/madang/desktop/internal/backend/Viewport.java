package dev.madang.desktop.internal.backend;

/**
 * The area that a frame fills.
 *
 * @param width in pixels, at least 1
 * @param height in pixels, at least 1
 * @param pixelsPerPoint 1 on an ordinary monitor, and more on a dense one
 */
public record Viewport(int width, int height, float pixelsPerPoint) {}
