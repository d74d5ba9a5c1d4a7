/**
 * What the engine needs of a platform: a window, a graphics context, sound, fonts, image decoding and the reloading of
 * files. Everything outside the packages below this one is portable, and reaches the platform only through these
 * interfaces.
 *
 * <p>Those packages implement them with LWJGL and AWT, and {@link dev.madang.desktop.internal.backend.Backend} is the
 * one class that names them. {@code PortabilityTest} holds both rules.
 */
package dev.madang.desktop.internal.backend;
