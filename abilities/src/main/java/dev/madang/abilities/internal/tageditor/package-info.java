/** The machinery of {@code TagEditor}, which rewrites tag files. It is a tool, and a running game loads none of it. */
package dev.madang.abilities.internal.tageditor;
