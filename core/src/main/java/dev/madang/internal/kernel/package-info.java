/** Puts a world's services together, and runs a step. {@code Kernel} and {@code Stepper} are the places to start. */
package dev.madang.internal.kernel;
