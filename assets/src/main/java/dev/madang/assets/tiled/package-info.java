/**
 * Maps from the Tiled editor, in world units with +Y up. They are plain data, for servers and clients alike.
 *
 * <p>Start with {@link dev.madang.assets.tiled.TiledMap}, which loads a map and spawns its colliders and actors. A map
 * has {@link dev.madang.assets.tiled.Layer}s of tiles, images and {@link dev.madang.assets.tiled.MapObject}s, each with
 * custom {@link dev.madang.assets.tiled.Properties}. An actor that implements {@link dev.madang.assets.tiled.FromMap}
 * takes its settings from the object that spawns it.
 */
package dev.madang.assets.tiled;
