/** Emoji, and the colour fonts that hold them, which the JDK cannot draw. */
package dev.madang.desktop.internal.emoji;
