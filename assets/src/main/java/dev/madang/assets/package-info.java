/**
 * Finds a game's files, reads them in the background, and reloads them when they change. It has no graphics, so a
 * dedicated server uses it too.
 *
 * <p>{@link dev.madang.assets.Assets} is a folder of files, in which a name finds an {@link
 * dev.madang.assets.AssetFile}. Give that to the {@code load} method of a kind of asset, such as a model or a map, and
 * keep the {@link dev.madang.assets.Asset} that it returns. For a format of your own, write an {@link
 * dev.madang.assets.AssetReader}. A missing or damaged file is an {@link dev.madang.assets.AssetError}.
 */
package dev.madang.assets;
