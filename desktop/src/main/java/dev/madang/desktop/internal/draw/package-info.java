/** Turns shapes into triangles in memory. It needs no native library, so a run with nothing to draw on loads none. */
package dev.madang.desktop.internal.draw;
