/**
 * Madang, a game engine in which a game is written once, as plain Java objects, and runs alone or networked. Start with
 * {@link dev.madang.world}. This package holds only what every module shares.
 */
package dev.madang;
