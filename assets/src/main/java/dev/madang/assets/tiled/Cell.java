package dev.madang.assets.tiled;

/** A place on a map, by its column and its row, which count from 0 at the bottom left. It can be state. */
public record Cell(int x, int y) {}
