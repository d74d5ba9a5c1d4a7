/** What the JDK's desktop module provides: shaping and painting letters, reading WAV files and writing screenshots. */
package dev.madang.desktop.internal.backend.awt;
