/** Sweeps a character's shape along walls, up steps and through the air. */
package dev.madang.physics.internal.character;
