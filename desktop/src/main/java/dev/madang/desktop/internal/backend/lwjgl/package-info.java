/** OpenGL 3.3 through LWJGL, and the start-up that every use of LWJGL needs. */
package dev.madang.desktop.internal.backend.lwjgl;
