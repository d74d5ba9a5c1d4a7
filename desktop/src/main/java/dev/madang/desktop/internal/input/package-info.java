/**
 * Takes each press to whoever should get it: a prompt for a new key, the UI, or the game. Gathers the game's presses
 * into frames and ticks, and shares them between local players.
 */
package dev.madang.desktop.internal.input;
