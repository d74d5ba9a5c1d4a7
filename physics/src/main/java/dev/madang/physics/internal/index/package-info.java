/** Where every collider is. All of it is read from state, and is read again when an actor changes. */
package dev.madang.physics.internal.index;
