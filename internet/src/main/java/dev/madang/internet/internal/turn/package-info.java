/** A client of TURN over UDP (RFC 8656), as a handler beneath QUIC. */
package dev.madang.internet.internal.turn;
