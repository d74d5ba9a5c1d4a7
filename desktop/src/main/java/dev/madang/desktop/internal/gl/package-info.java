/**
 * Turns a frame's lists into OpenGL calls and shaders. It keeps to what OpenGL 3.3 and WebGL 2 share, and makes every
 * call through {@link dev.madang.desktop.internal.backend.Gl}.
 */
package dev.madang.desktop.internal.gl;
