/**
 * The transport of real games: QUIC on Netty. A server opens a {@code QuicListener}, and a client calls {@code QuicDialer}
 * with a {@code JoinAddress}, whose key pins the server's certificate.
 *
 * <p>Each {@code Endpoint} has one network thread, which runs its {@code QuicConnection}s. The game's thread touches only
 * their {@code QuicLink}s. No other package uses Netty.
 */
package dev.madang.net.internal.quic;
