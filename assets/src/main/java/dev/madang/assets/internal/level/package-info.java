/** Turns a Tiled map into a level: it cuts what is solid into colliders, merges them, and spawns the prefabs that objects name. It reads no file. */
package dev.madang.assets.internal.level;
