/**
 * Shows a game with actors in a window, with the engine's own screens around it: host or join, the menu during play,
 * and a replay's timeline.
 */
package dev.madang.desktop.internal.views;
