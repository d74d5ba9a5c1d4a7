package dev.madang.net.internal.quic;

import io.netty.channel.ChannelException;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollDatagramChannel;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.DatagramChannel;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioDatagramChannel;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.HexFormat;
import java.util.SplittableRandom;

/** A kind of UDP socket. All the sockets of one network thread are of one kind. */
enum SocketKind {
    /** The JDK's, which work everywhere. */
    PORTABLE,
    /** Linux's own, which tell a wildcard socket where each IPv4 packet was sent. */
    EPOLL;

    /** Holds a burst from every client while the network thread waits for a core. The system may grant less. */
    private static final int RECEIVE_BUFFER_BYTES = 2 << 20;

    static SocketKind bestForWildcard() {
        spareNettyTheSearchForAMachineId();
        return Epoll.isAvailable() ? EPOLL : PORTABLE;
    }

    boolean reportsDestination(InetAddress ip) {
        return this == EPOLL && ip instanceof Inet4Address;
    }

    IoHandlerFactory poller() {
        return this == EPOLL ? EpollIoHandler.newFactory() : NioIoHandler.newFactory();
    }

    /** Returns an unbound socket of the address's family. */
    DatagramChannel open(InetAddress ip) throws IOException {
        spareNettyTheSearchForAMachineId();
        SocketProtocolFamily family =
                ip instanceof Inet4Address ? SocketProtocolFamily.INET : SocketProtocolFamily.INET6;
        try {
            DatagramChannel socket = this == EPOLL ? epoll(family) : new NioDatagramChannel(family);
            socket.config().setReceiveBufferSize(RECEIVE_BUFFER_BYTES);
            return socket;
        } catch (UnsupportedOperationException e) {
            throw new IOException("IPv6 is not available", e);
        } catch (ChannelException e) {
            throw new IOException("the system gives no socket", e);
        }
    }

    private static DatagramChannel epoll(SocketProtocolFamily family) {
        EpollDatagramChannel socket = new EpollDatagramChannel(family);
        socket.config().setIpRecvOrigDestAddr(true);
        return socket;
    }

    /** Netty names channels after a network card, and warns on a machine that is offline. Any value serves. */
    private static void spareNettyTheSearchForAMachineId() {
        byte[] id = new byte[Long.BYTES];
        new SplittableRandom().nextBytes(id);
        System.getProperties()
                .putIfAbsent("io.netty.machineId", HexFormat.ofDelimiter(":").formatHex(id));
    }
}
