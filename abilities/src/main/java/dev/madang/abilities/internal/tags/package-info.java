/** Counts, indexes and matches the tags that an actor holds. */
package dev.madang.abilities.internal.tags;
