/** Arithmetic that the engine's modules share, with the same bits on every machine. */
package dev.madang.internal.math;
