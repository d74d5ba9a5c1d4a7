/** Fonts, and the shaping of text into glyphs. */
package dev.madang.desktop.internal.text;
