/** The engine's side of actors and components: their entries and indexes, and how they enter and leave a world. */
package dev.madang.internal.actors;
