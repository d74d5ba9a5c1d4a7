/** Finds the files that a game keeps, and reloads those that change on disk. */
package dev.madang.desktop.internal.backend.reload;
