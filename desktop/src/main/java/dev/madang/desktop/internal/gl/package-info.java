/** Draws with OpenGL 3.3, into the context that is current. */
package dev.madang.desktop.internal.gl;
