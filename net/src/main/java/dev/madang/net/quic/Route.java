package dev.madang.net.quic;

import io.netty.buffer.ByteBuf;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetSocketAddress;

/** The two ends between which packets travel: one of this machine's addresses, and the peer's. */
record Route(InetSocketAddress local, InetSocketAddress remote) {
    static Route of(DatagramPacket received) {
        return new Route(received.recipient(), received.sender());
    }

    /** Takes over the caller's reference to the bytes. */
    DatagramPacket carry(ByteBuf bytes) {
        return new DatagramPacket(bytes, remote, local);
    }
}
