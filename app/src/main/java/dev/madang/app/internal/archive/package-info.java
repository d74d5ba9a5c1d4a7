/**
 * Makes class-data archives, from which a JVM maps classes that are already parsed and verified. {@code ./play} and the
 * profiles of {@code madang-game-parent} run {@link dev.madang.app.internal.archive.ArchiveTool}; a game never loads any of it.
 */
@NullMarked
package dev.madang.app.internal.archive;

import org.jspecify.annotations.NullMarked;
