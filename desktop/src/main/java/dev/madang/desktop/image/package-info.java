/** Pictures in memory, and their files. */
package dev.madang.desktop.image;
