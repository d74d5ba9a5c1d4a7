package dev.madang.net.transport;

import org.jspecify.annotations.Nullable;

/**
 * One end of a connection. Call it from the game's thread only; no method blocks. An array that is sent belongs to the
 * link from then on.
 */
public interface Link {
    /** The most bytes in a datagram. With QUIC's own overhead it fits the 1,200 bytes that every path carries. */
    int MAX_DATAGRAM = 1100;

    /** About how many bytes IP, UDP and QUIC add to a datagram. */
    int HEADER_BYTES = 60;

    /** The most bytes in a reliable message. */
    int MAX_RELIABLE = 16 << 20;

    /** The most datagrams that the engine sends at once, and so the most that a link need queue. */
    int MAX_BURST = 16;

    /** What came from the other end. */
    sealed interface Event {}

    @SuppressWarnings("ArrayRecordComponent")
    record Received(byte[] bytes, boolean reliable) implements Event {}

    /** The last event. Its reason is one line for a person to read, and may have been written by the other end. */
    record Closed(String reason) implements Event {}

    /** Returns what tells this link's server from every other, which both ends know and no other server can claim. */
    byte[] serverPin();

    /** Sends bytes that may be lost, duplicated or overtaken. */
    void sendDatagram(byte[] bytes);

    /** Sends bytes that arrive whole, once and in order, unless the link closes. */
    void sendReliable(byte[] bytes);

    /** Returns the next event, or null if there is none yet. */
    @Nullable
    Event poll();

    /** Tells the other end why, and ends the connection. Later sends and closes do nothing. */
    void close(String reason);
}
