/** Rays, sweeps and overlaps against the index. */
package dev.madang.physics.internal.query;
