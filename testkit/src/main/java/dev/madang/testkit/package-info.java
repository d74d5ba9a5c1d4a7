/**
 * Tests a game with several players, in one thread and with no socket or window.
 *
 * <p>Start a {@link dev.madang.testkit.TestMatch} with the game's rules, join a {@link dev.madang.testkit.TestClient} for
 * each player, step the match, and assert on the server's world and on each client's. Time is simulated, so a test never
 * sleeps, and the same seed gives the same result. It works with any test framework: a failure is an {@link
 * java.lang.AssertionError}.
 */
package dev.madang.testkit;
