/** Finds files below an asset root, on the disk or the class path, and keeps references from leaving it. */
package dev.madang.assets.internal.files;
