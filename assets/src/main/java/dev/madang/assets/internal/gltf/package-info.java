/** Reads glTF 2.0 files into models and motions. Start at {@code Gltf}. */
package dev.madang.assets.internal.gltf;
