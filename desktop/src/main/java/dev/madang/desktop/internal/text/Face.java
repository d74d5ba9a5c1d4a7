package dev.madang.desktop.internal.text;

import dev.madang.desktop.internal.emoji.ColorFont;
import java.awt.Font;
import org.jspecify.annotations.Nullable;

/**
 * A font as it was loaded.
 *
 * @param letters what the JDK shapes and draws
 * @param supplied whether the letters come from the game's own file, whose plain symbols then come before the system's emoji
 * @param emoji the file's colour glyphs, if it has any
 */
public record Face(Font letters, boolean supplied, @Nullable ColorFont emoji) {}
