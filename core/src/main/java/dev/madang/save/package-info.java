/**
 * Saved games. {@link dev.madang.save.SaveFile} writes the whole world with no code from the game, and loads it in a later
 * build whose classes have changed.
 */
package dev.madang.save;
