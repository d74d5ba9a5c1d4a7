/**
 * The panels that F3 opens: the actors and their fields, the timeline, the graphs and the tags. They are drawn with
 * the same UI that games use, and change a world only through {@code WorldEditor}.
 */
package dev.madang.inspector.internal;
