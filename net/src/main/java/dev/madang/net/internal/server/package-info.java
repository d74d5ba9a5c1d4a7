/**
 * The server's side of a match. {@code Server} steps the simulation and has a {@code ClientConnection} for each client,
 * whose inputs wait in an {@code InputBuffer} and whose messages wait in a {@code MessageQueue}. {@code SessionTable} keeps
 * a player through a lost connection.
 *
 * <p>For a snapshot, {@code NetActors} finds what has changed, once for all clients. Each client's {@code InterestSet} picks
 * the actors that it may have, and its {@code Replicator} sends as many as {@code SendRate} finds that its link carries.
 */
package dev.madang.net.internal.server;
