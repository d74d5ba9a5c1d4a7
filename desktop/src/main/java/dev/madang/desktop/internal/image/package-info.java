/** Pictures in memory, and their files. */
package dev.madang.desktop.internal.image;
