/** Decodes images and Ogg Vorbis with the stb libraries. */
package dev.madang.desktop.internal.backend.stb;
