package dev.madang.desktop.settings;

/**
 * A monitor, as {@link dev.madang.desktop.WindowSettings#monitors} lists it.
 *
 * @param name what the system calls it
 * @param width in points, as a window's size is
 * @param height in points
 * @param refreshRate frames a second, or 60 where the system does not say
 */
public record Monitor(String name, int width, int height, float refreshRate) {}
