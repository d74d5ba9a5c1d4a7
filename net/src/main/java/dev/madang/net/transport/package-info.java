/**
 * Carries bytes between a server and its clients, beneath replication.
 *
 * <p>Most games name only {@link dev.madang.net.transport.Conditions}, to give a test a bad connection. The rest is the
 * boundary between the engine and a transport: a {@link dev.madang.net.transport.Listener} accepts connections, and a
 * {@link dev.madang.net.transport.Link} is one end of one. Real games use QUIC behind these, and tests use a {@link
 * dev.madang.net.transport.SimulatedNetwork}. Nothing in this package opens a socket, starts a thread or reads a clock.
 */
package dev.madang.net.transport;
