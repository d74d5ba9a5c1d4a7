/** Makes the meshes of the primitives, and works out where the vertices of a model are at rest. */
package dev.madang.assets.internal.meshes;
