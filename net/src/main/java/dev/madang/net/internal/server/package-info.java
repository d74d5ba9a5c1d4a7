/**
 * The server's side of a match. {@code Server} steps the simulation and has a {@code ClientConnection} for each client,
 * whose inputs wait in an {@code InputBuffer} and whose messages wait in a {@code MessageQueue}. {@code SessionTable} keeps
 * a player through a lost connection.
 *
 * <p>For a snapshot, {@code NetActors} finds what has changed, once for all clients, and each {@code VersionHistory} with a new
 * version queues it for its {@code Watchers}. Each client's {@code InterestSet} picks the actors that it may have, which are the
 * rows of its {@code KnownActors}. Its {@code Replicator} sends as many as {@code CongestionControl} finds that its link carries:
 * in datagrams, which {@code SnapshotPacker} fills from entries that clients share, or else through its {@code StreamSender}.
 */
package dev.madang.net.internal.server;
