/** Poses a world between its last two steps, for drawing. */
package dev.madang.internal.interpolation;
