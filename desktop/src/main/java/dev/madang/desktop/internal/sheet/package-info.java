/** Reads the JSON that Aseprite exports with a sprite sheet, and times its tags. */
package dev.madang.desktop.internal.sheet;
