/**
 * The client's side of a match. {@code Client} does the handshake and reconnects, and has a {@code ClientSession} for each
 * level. That decodes snapshots into {@code Replicas}, runs the player's own actors ahead in {@code Prediction}, and shows
 * the others a little in the past in {@code SnapshotInterpolation}. {@code ClientClock} decides how far ahead and behind.
 *
 * <p>This package is portable: it reaches the network only through a {@code Link} and cryptography only through a {@code
 * ClientIdentity}, and has no thread or clock of its own.
 */
package dev.madang.net.internal.client;
