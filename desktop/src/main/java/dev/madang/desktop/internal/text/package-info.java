/** Breaks text into lines and characters, and keeps the lines that the back end has shaped. */
package dev.madang.desktop.internal.text;
