package dev.madang.desktop.internal.image;

/** Where a frame whose clear margins were cut off lies in its whole size, in pixels from the top left. */
public record Trim(int left, int top, int wholeWidth, int wholeHeight) {}
