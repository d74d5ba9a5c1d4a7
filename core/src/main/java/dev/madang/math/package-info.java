/**
 * Vectors, rotations, colours and smoothing. Every type is immutable, safe on any thread, and can be state.
 *
 * <p>Space is right-handed, with +Y up and +Z forward, and a 2D game uses the XY plane. Lengths are in metres and angles in
 * degrees. Results have the same bits on every machine, so in rules take {@link dev.madang.math.Maths#sin} and its kin
 * from here, and not from {@link java.lang.Math}.
 */
package dev.madang.math;
