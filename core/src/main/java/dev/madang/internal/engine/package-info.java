/** What the engine's other modules may do to a world: {@code Engine} by role from outside, and {@code Subsystem} from within. */
package dev.madang.internal.engine;
