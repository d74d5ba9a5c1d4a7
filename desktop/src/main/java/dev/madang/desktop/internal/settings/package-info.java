/** Tells the player's choices from the game's defaults, and shows the settings screen. */
package dev.madang.desktop.internal.settings;
