/** The window, the keyboard, the mouse and the gamepads, through SDL 3. */
package dev.madang.desktop.internal.backend.sdl;
