/**
 * Shapes, contacts and casts, with no knowledge of worlds. Lengths are metres and directions have length 1. Every result
 * depends on the arguments alone, and nothing allocates once its scratch space has grown.
 */
package dev.madang.physics.internal.geometry;
