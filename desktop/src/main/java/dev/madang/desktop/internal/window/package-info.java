/** The system window, its OpenGL context and its events, through SDL. */
package dev.madang.desktop.internal.window;
