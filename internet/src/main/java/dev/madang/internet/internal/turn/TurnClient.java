package dev.madang.internet.internal.turn;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.TurnServer;
import dev.madang.net.internal.routers.Allocation;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.ice4j.attribute.Attribute;
import org.ice4j.attribute.AttributeFactory;
import org.ice4j.attribute.DataAttribute;
import org.ice4j.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an allocation on a TURN server, and takes a new one whenever that fails. It wraps the packets that are sent from {@link
 * Allocation#VIA_RELAY}, and unwraps those that the server relays. Network thread only.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A packet that fails to leave is a lost packet.
public final class TurnClient extends ChannelDuplexHandler implements Allocation.Observer {
    private static final int CHANNEL_HEADER_BYTES = 4;
    private static final long LOGIN_SECONDS = 10;
    private static final long FIRST_RETRY_SECONDS = 1;
    private static final long LONGEST_RETRY_SECONDS = 10;

    private final InetSocketAddress server;
    private final Supplier<CompletableFuture<TurnServer.Login>> logins;
    private final Allocation.Observer observer;
    private @Nullable ChannelHandlerContext socket;
    private @Nullable Lease lease;

    private long retrySeconds = FIRST_RETRY_SECONDS;
    private boolean closed;

    public TurnClient(
            InetSocketAddress server,
            Supplier<CompletableFuture<TurnServer.Login>> logins,
            Allocation.Observer observer) {
        this.server = server;
        this.logins = logins;
        this.observer = observer;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        socket = context;
        logIn();
    }

    @Override
    public void onAllocated(Allocation allocation) {
        retrySeconds = FIRST_RETRY_SECONDS;
        observer.onAllocated(allocation);
    }

    @Override
    public void onFailed(ConnectionError error) {
        requireNonNull(socket).executor().schedule(this::logIn, retrySeconds, SECONDS);
        retrySeconds = Math.min(2 * retrySeconds, LONGEST_RETRY_SECONDS);
        observer.onFailed(error);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        DatagramPacket packet = (DatagramPacket) message;
        if (!packet.sender().equals(server)) {
            context.fireChannelRead(packet);
            return;
        }
        try {
            ByteBuf bytes = packet.content();
            if (lease != null && bytes.readableBytes() >= CHANNEL_HEADER_BYTES) {
                if (bytes.getChar(bytes.readerIndex()) >= Channels.FIRST) {
                    readChannelData(context, lease, bytes);
                } else {
                    readMessage(context, lease, ByteBufUtil.getBytes(bytes));
                }
            }
        } finally {
            packet.release();
        }
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        DatagramPacket packet = (DatagramPacket) message;
        if (!Allocation.VIA_RELAY.equals(packet.sender())) {
            context.write(packet, promise);
            return;
        }
        if (lease != null && lease.isUsable()) {
            relay(context, lease, packet.content(), packet.recipient());
        }
        packet.release();
        promise.trySuccess();
    }

    @Override
    public void close(ChannelHandlerContext context, ChannelPromise promise) {
        closed = true;
        if (lease != null) {
            lease.end();
        }
        context.close(promise);
    }

    private void logIn() {
        if (closed) {
            return;
        }
        ChannelHandlerContext context = requireNonNull(socket);
        // A restarted coturn ties this socket for a minute to the first user name it hears: the last lease's.
        CompletableFuture<TurnServer.Login> login = lease != null && lease.wasForgotten()
                ? CompletableFuture.completedFuture(lease.server.login)
                : logins.get();
        context.executor()
                .schedule(
                        () -> login.completeExceptionally(new TimeoutException("it took over " + LOGIN_SECONDS + " s")),
                        LOGIN_SECONDS,
                        SECONDS);
        login.whenCompleteAsync((given, failure) -> onLogin(context, given, failure), context.executor());
    }

    private void onLogin(ChannelHandlerContext context, TurnServer.@Nullable Login login, @Nullable Throwable failure) {
        if (closed) {
            return;
        }

        lease = null;
        if (login == null) {
            onFailed(new ConnectionError(
                    EndReason.RELAY_UNREACHABLE,
                    "the game got no credentials for its relay" + (failure == null ? "" : " (" + failure + ")")));
            return;
        }
        Transactions transactions = new Transactions(
                context.executor(),
                bytes -> context.writeAndFlush(new DatagramPacket(Unpooled.wrappedBuffer(bytes), server)),
                login);
        lease = new Lease(
                context.executor(),
                transactions,
                NetUtil.toSocketAddressString(server.getAddress().getHostAddress(), server.getPort()),
                this);
        lease.begin();
    }

    private void relay(ChannelHandlerContext context, Lease current, ByteBuf bytes, InetSocketAddress peer) {
        char channel = current.channels.use(peer);
        if (channel == 0) {
            current.server.indicate(
                    Message.SEND_INDICATION,
                    id -> List.of(
                            StunMessages.peer(peer, id),
                            AttributeFactory.createDataAttribute(ByteBufUtil.getBytes(bytes))));
            return;
        }
        ByteBuf wrapped = context.alloc()
                .directBuffer(CHANNEL_HEADER_BYTES + bytes.readableBytes())
                .writeChar(channel)
                .writeShort(bytes.readableBytes())
                .writeBytes(bytes, bytes.readerIndex(), bytes.readableBytes());
        context.write(new DatagramPacket(wrapped, server));
    }

    private static void readChannelData(ChannelHandlerContext context, Lease current, ByteBuf bytes) {
        InetSocketAddress peer = current.channels.peerOf(bytes.readChar());
        int length = bytes.readUnsignedShort();
        if (peer != null && length <= bytes.readableBytes()) {
            context.fireChannelRead(new DatagramPacket(bytes.readRetainedSlice(length), Allocation.VIA_RELAY, peer));
        }
    }

    private static void readMessage(ChannelHandlerContext context, Lease current, byte[] bytes) {
        Message message = StunMessages.read(bytes);
        if (message == null) {
            return;
        }
        InetSocketAddress peer = StunMessages.address(message, Attribute.XOR_PEER_ADDRESS);
        if (message.getMessageType() != Message.DATA_INDICATION) {
            current.server.onResponse(message, bytes);
        } else if (peer != null && message.getAttribute(Attribute.DATA) instanceof DataAttribute data) {
            ByteBuf content = context.alloc().directBuffer(data.getDataLength()).writeBytes(data.getData());
            context.fireChannelRead(new DatagramPacket(content, Allocation.VIA_RELAY, peer));
        }
    }
}
