package dev.madang.desktop.internal.image;

/** A rectangle that lies inside an image, in pixels from its top left. */
public record Region(Image image, int x, int y, int width, int height) {}
