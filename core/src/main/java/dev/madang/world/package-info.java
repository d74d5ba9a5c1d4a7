/**
 * The world and what lives in it.
 *
 * <p>A game is one {@link dev.madang.world.GameRules} class, and the {@link dev.madang.world.Actor}s that it spawns in
 * its {@link dev.madang.world.World}. Actors share behaviour through {@link dev.madang.world.Component}s. Each person or
 * bot is a {@link dev.madang.world.Player}, whose {@link dev.madang.world.Controller} steers a {@link
 * dev.madang.world.Pawn}. A test, or a loop of your own, runs all that through a {@link dev.madang.world.Simulation}.
 *
 * <p>The fields of actors and components are the game's <em>state</em>, which the engine replicates, rolls back and saves.
 * So state names other actors by {@link dev.madang.world.Ref}, waits with a {@link dev.madang.world.Timer} or a {@link
 * dev.madang.world.Sequence}, and draws from a {@link dev.madang.world.RandomStream}.
 *
 * <p>A world and its actors belong to the thread that steps it. Unless a method says otherwise, it works the same on the
 * server and on clients.
 */
package dev.madang.world;
