/**
 * Starts a program from the command line. Extend {@link dev.madang.app.Game}, name its rules and its views, and call
 * {@link dev.madang.app.Program#run} from {@code main}. The flags then decide whether it plays alone, hosts, serves,
 * joins or replays.
 *
 * <p>This module has no graphics, so it is all that a dedicated server needs.
 */
package dev.madang.app;
