package dev.madang.net.internal.quic;

import io.netty.buffer.ByteBuf;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetSocketAddress;

/** The two ends between which packets travel: one of this machine's addresses, and the peer's. */
record NetworkPath(InetSocketAddress local, InetSocketAddress remote) {
    static NetworkPath of(DatagramPacket received) {
        return new NetworkPath(received.recipient(), received.sender());
    }

    /** Takes over the caller's reference to the bytes. */
    DatagramPacket carry(ByteBuf bytes) {
        return new DatagramPacket(bytes, remote, local);
    }
}
