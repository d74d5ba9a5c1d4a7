package dev.madang.net.internal.quic;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.madang.UserError;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramChannel;
import io.netty.channel.socket.DatagramPacket;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.RejectedExecutionException;

/**
 * Makes a wildcard server answer from the address that was dialled. The system would pick the source of a wildcard
 * socket's packets by itself, and a client or its router drops those from another. So each address gets a socket of its
 * own on the same port, and this handler joins them all to the wildcard socket's pipeline. Network thread only.
 *
 * <p>Where {@link SocketKind} reports a packet's destination, the socket opens with the first answer. Elsewhere the
 * machine's addresses are listed at the start, and again when a packet comes that was sent to none of them.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A packet that fails to leave is a lost packet.
final class AddressSockets extends ChannelDuplexHandler {
    /** A machine can own whole ranges, such as 127.0.0.0/8. Beyond this, the socket unused for longest is closed. */
    static final int MAX_SOCKETS = 256;

    private static final long LISTING_GAP_MILLIS = 250;

    private final SocketKind kind;
    private final OwnAddresses atStart;
    /** An address that the system refuses to bind has the wildcard socket, so that it is not tried for each packet. */
    private final Map<InetAddress, Channel> sockets = new LinkedHashMap<>(16, 0.75f, true);

    private final Set<Channel> unflushed = new HashSet<>();
    private boolean listing;

    AddressSockets(SocketKind kind, OwnAddresses atStart) {
        this.kind = kind;
        this.atStart = atStart;
    }

    @Override
    public void channelActive(ChannelHandlerContext wildcard) {
        openAll(wildcard, atStart);
        wildcard.fireChannelActive();
    }

    @Override
    public void channelRead(ChannelHandlerContext wildcard, Object packet) {
        if (((DatagramPacket) packet).recipient().getAddress().isAnyLocalAddress()) {
            listAgain(wildcard);
        }
        wildcard.fireChannelRead(packet);
    }

    @Override
    public void write(ChannelHandlerContext wildcard, Object packet, ChannelPromise promise) {
        InetSocketAddress source = ((DatagramPacket) packet).sender();
        Channel socket = source == null || source.getAddress().isAnyLocalAddress()
                ? wildcard.channel()
                : socketAt(wildcard, source.getAddress());
        if (socket.equals(wildcard.channel())) {
            wildcard.write(packet, promise);
        } else {
            unflushed.add(socket);
            socket.write(packet);
            promise.trySuccess();
        }
    }

    @Override
    public void flush(ChannelHandlerContext wildcard) {
        unflushed.forEach(Channel::flush);
        unflushed.clear();
        wildcard.flush();
    }

    @Override
    public void close(ChannelHandlerContext wildcard, ChannelPromise promise) {
        sockets.values().forEach(socket -> release(wildcard, socket));
        sockets.clear();
        wildcard.close(promise);
    }

    /** Lists on a thread of its own, since some systems take longer for that than a tick lasts. */
    private void listAgain(ChannelHandlerContext wildcard) {
        if (listing) {
            return;
        }
        listing = true;
        Thread thread = new Thread(
                () -> {
                    OwnAddresses own = listOrNone();
                    try {
                        wildcard.executor().execute(() -> openAll(wildcard, own));
                        wildcard.executor().schedule(() -> listing = false, LISTING_GAP_MILLIS, MILLISECONDS);
                    } catch (RejectedExecutionException stopped) {
                        // The server has stopped meanwhile.
                    }
                },
                "madang-addresses");
        thread.setDaemon(true);
        thread.start();
    }

    private static OwnAddresses listOrNone() {
        try {
            return OwnAddresses.list();
        } catch (UserError e) {
            // Interfaces that change while they are listed can cause this, and the next packet tries again.
            return new OwnAddresses(List.of());
        }
    }

    private void openAll(ChannelHandlerContext wildcard, OwnAddresses own) {
        if (!wildcard.channel().isActive()) {
            return;
        }
        // A new IPv6 address is listed a moment before it can be bound.
        sockets.values().removeIf(wildcard.channel()::equals);
        own.heardBy(addressOf(wildcard).getAddress()).stream()
                .filter(ip -> !kind.reportsDestination(ip))
                .limit(MAX_SOCKETS)
                .forEach(ip -> socketAt(wildcard, ip));
    }

    private Channel socketAt(ChannelHandlerContext wildcard, InetAddress ip) {
        Channel socket = sockets.get(ip);
        if (socket == null) {
            if (sockets.size() == MAX_SOCKETS) {
                Iterator<Channel> oldest = sockets.values().iterator();
                release(wildcard, oldest.next());
                oldest.remove();
            }
            socket = wildcard.channel().isActive() ? open(wildcard, ip) : wildcard.channel();
            sockets.put(ip, socket);
        }
        return socket;
    }

    private Channel open(ChannelHandlerContext wildcard, InetAddress ip) {
        DatagramChannel socket;
        try {
            socket = kind.open(ip);
        } catch (IOException e) {
            return refused(wildcard, ip, e);
        }
        socket.pipeline().addLast(new Forwarder(wildcard));
        // On the network thread, both steps finish at once.
        wildcard.channel().eventLoop().register(socket);
        // The port is shared for this moment only, so that a second server still finds it taken.
        sharePort(true, wildcard.channel(), socket);
        Throwable failure = socket.bind(
                        new InetSocketAddress(ip, addressOf(wildcard).getPort()))
                .cause();
        sharePort(false, wildcard.channel(), socket);
        if (failure != null) {
            socket.close();
            return refused(wildcard, ip, failure);
        }
        return socket;
    }

    private static void sharePort(boolean shared, Channel... sharers) {
        for (Channel socket : sharers) {
            if (socket.isOpen()) {
                socket.config().setOption(ChannelOption.SO_REUSEADDR, shared);
            }
        }
    }

    private static Channel refused(ChannelHandlerContext wildcard, InetAddress ip, Throwable cause) {
        System.getLogger(AddressSockets.class.getName())
                .log(System.Logger.Level.DEBUG, "Cannot answer from " + ip, cause);
        return wildcard.channel();
    }

    private static void release(ChannelHandlerContext wildcard, Channel socket) {
        if (!socket.equals(wildcard.channel())) {
            socket.flush().close();
        }
    }

    private static InetSocketAddress addressOf(ChannelHandlerContext wildcard) {
        return (InetSocketAddress) wildcard.channel().localAddress();
    }

    /** Hands what one address's socket reads to the handlers above. */
    private static final class Forwarder extends ChannelInboundHandlerAdapter {
        private final ChannelHandlerContext wildcard;

        Forwarder(ChannelHandlerContext wildcard) {
            this.wildcard = wildcard;
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object packet) {
            wildcard.fireChannelRead(packet);
        }

        @Override
        public void channelReadComplete(ChannelHandlerContext context) {
            wildcard.fireChannelReadComplete();
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            wildcard.fireExceptionCaught(cause);
        }
    }
}
