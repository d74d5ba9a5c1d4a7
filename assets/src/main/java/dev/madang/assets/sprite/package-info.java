/** Sprites that rules give to actors by name, with no graphics, and that a 2D game's views draw by themselves. */
package dev.madang.assets.sprite;
