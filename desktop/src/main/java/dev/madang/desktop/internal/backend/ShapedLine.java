package dev.madang.desktop.internal.backend;

import java.util.List;

/** A shaped line, from left to right. Lengths are ems, from the start of the baseline, with Y down. */
public record ShapedLine(List<Placed> glyphs, float width) {
    public record Placed(Glyph glyph, float x, float y) {}
}
