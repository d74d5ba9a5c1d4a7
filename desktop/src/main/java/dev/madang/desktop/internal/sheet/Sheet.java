package dev.madang.desktop.internal.sheet;

import dev.madang.desktop.Sprite;
import java.util.List;
import java.util.Map;

/** What a sheet's JSON holds. The tags are in the file's order. Immutable. */
public record Sheet(List<Sprite> frames, Map<String, Tag> tags) {}
