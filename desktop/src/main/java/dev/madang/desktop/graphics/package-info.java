/** What the canvas draws besides shapes and plain sprites: nine-slices, sheets, textures, shaders, lights and fog. */
package dev.madang.desktop.graphics;
