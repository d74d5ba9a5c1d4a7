package dev.madang.net.transport;

import org.jspecify.annotations.Nullable;

/**
 * One end of a connection, which carries unreliable datagrams and reliable messages as plain bytes. It is all that the
 * engine asks of a transport. A game does not call it, and sends {@code @Rpc} messages instead.
 *
 * <p>Call it from the game's thread only; no method blocks. An array that is sent belongs to the link from then on.
 */
public interface Link {
    /** The most bytes in a datagram. With QUIC's own overhead it fits the 1,200 bytes that every path carries. */
    int MAX_DATAGRAM = 1100;

    /** About how many bytes IP, UDP and QUIC add to a datagram. */
    int HEADER_BYTES = 60;

    /** The most bytes in a reliable message: 16 MiB. */
    int MAX_RELIABLE = 16 << 20;

    /** The most datagrams that the engine sends at once, and so the most that a link need queue. */
    int MAX_BURST = 16;

    /** What {@link #poll} returns: bytes from the other end, or the end of the connection. */
    sealed interface Event {}

    /**
     * One datagram or one reliable message, whole.
     *
     * @param bytes what the other end sent
     * @param reliable true if it was sent with {@link Link#sendReliable}
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Received(byte[] bytes, boolean reliable) implements Event {}

    /**
     * The last event of a link that the other end closed, or that was lost.
     *
     * @param reason one line for a person to read, which the other end may have written
     */
    record Closed(String reason) implements Event {}

    /**
     * Returns bytes that identify this link's server, which both ends know and no other server can claim. Over QUIC they
     * come from the hash of its certificate. A client signs them, so that its proof of identity is useless elsewhere.
     */
    byte[] serverPin();

    /**
     * Sends bytes that may be lost, duplicated or overtaken.
     *
     * @throws IllegalArgumentException if there are more than {@link #MAX_DATAGRAM}
     */
    void sendDatagram(byte[] bytes);

    /**
     * Sends bytes that arrive whole, once and in order, unless the link closes.
     *
     * @throws IllegalArgumentException if there are more than {@link #MAX_RELIABLE}
     */
    void sendReliable(byte[] bytes);

    /** Returns the next event, or null if there is none yet. */
    @Nullable
    Event poll();

    /** Tells whether packets go through a relay just now; false unless overridden. */
    default boolean isRelayed() {
        return false;
    }

    /** Tells the other end why, and ends the connection. Later sends and closes do nothing. */
    void close(String reason);
}
