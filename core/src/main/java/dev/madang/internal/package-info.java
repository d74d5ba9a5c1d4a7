/** The engine's own code, in packages by subject. Nothing in or below this package is for games, and any of it may change. */
package dev.madang.internal;
