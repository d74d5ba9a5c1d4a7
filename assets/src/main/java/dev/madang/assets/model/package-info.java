/**
 * 3D content as plain data, for servers and clients alike.
 *
 * <p>To show something, give an actor a {@link dev.madang.assets.model.MeshComponent} with a {@link
 * dev.madang.assets.model.Look}, or draw a {@link dev.madang.assets.model.Model} from a view. A model comes from a glTF
 * file, or is built from a {@link dev.madang.assets.model.Mesh} and a {@link dev.madang.assets.model.Material}.
 *
 * <p>The rules read glTF files in two ways. {@link dev.madang.assets.model.Scenery} gives a level's collision shape and
 * its markers, and {@link dev.madang.assets.model.Clips} gives the lengths of animations. Neither needs the file's
 * images.
 */
package dev.madang.assets.model;
