/**
 * The packets that a server and a client exchange, as docs/wire-format.md specifies them. Each kind of packet is a record
 * that writes and reads itself. {@code ProjectionCodec}, {@code TrajectoryCodec} and {@code DeltaWriter} encode state, and a
 * {@code Channel} sends packets over a link. A reader trusts nothing, and throws {@code MalformedPacket}.
 *
 * <p>This package is portable: it uses no socket, thread or cryptography.
 */
package dev.madang.net.internal.wire;
