/**
 * The kinds of match that a game can play: offline, served, joined, replayed or verified. {@link
 * dev.madang.app.internal.match.GameRun} opens the one that the flags or the front screen ask for, and plays
 * it.
 */
package dev.madang.app.internal.match;
