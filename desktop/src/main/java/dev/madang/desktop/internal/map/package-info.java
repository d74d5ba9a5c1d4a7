/** Draws the tiles, images and text of a Tiled map. */
package dev.madang.desktop.internal.map;
