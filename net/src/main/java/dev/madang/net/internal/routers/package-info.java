/**
 * Getting past home routers: which ways lead to a host, and the move from a relay to a direct path. It all happens beneath
 * QUIC, on the same socket. The protocols of routers and relays are in a module that a game can leave out; see {@code Routers}.
 */
package dev.madang.net.internal.routers;
