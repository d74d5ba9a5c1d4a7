/** Decoded images, the checks that a file must pass first, and the regions that sprites and tiles show. */
package dev.madang.desktop.internal.image;
