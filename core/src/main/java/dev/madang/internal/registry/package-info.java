/** Finds a game's classes and definitions, from the list that the annotation processor wrote. */
package dev.madang.internal.registry;
