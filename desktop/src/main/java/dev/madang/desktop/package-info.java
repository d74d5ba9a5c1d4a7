/** Sketches, views, the canvas and input. Everything here is for the main thread only. */
package dev.madang.desktop;
