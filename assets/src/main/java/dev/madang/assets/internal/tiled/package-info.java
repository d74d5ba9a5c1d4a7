/** Reads the XML and JSON files of the Tiled editor into a {@code TiledMap}. Both formats become a tree of {@code Element}s, which {@code MapReader} walks. */
package dev.madang.assets.internal.tiled;
