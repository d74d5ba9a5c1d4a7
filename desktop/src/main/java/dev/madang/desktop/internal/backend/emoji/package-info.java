/** Colour glyphs, which the JDK cannot draw. HarfBuzz reads and shapes them, and Java 2D paints their layers. */
package dev.madang.desktop.internal.backend.emoji;
