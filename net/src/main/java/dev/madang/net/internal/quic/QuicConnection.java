package dev.madang.net.internal.quic;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.madang.net.internal.routers.Allocation;
import dev.madang.net.internal.routers.Offer;
import dev.madang.net.transport.Link;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import io.netty.handler.codec.quic.QuicConnectionStats;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.util.concurrent.Future;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One QUIC connection, from its handshake to its end. Network thread only; {@link QuicLink} is the game's side. */
@SuppressWarnings("FutureReturnValueIgnored") // A write fails only on a closed connection, which is reported anyway.
final class QuicConnection extends ChannelInboundHandlerAdapter implements StreamItemReader.Receiver {
    /** The part that differs between a server and a client. */
    interface Side {
        /** Returns what reasons call the other end. */
        String peerName();

        /** Returns the item that the other end must send first. */
        StreamItem greeting();

        /** Decides on the greeting, from which the port has been taken, and calls {@link #admit} or closes. */
        void onGreeting(QuicConnection connection, byte[] rest);

        void onOffer(QuicConnection connection, Offer offer);

        void onEnded(QuicConnection connection, String reason);
    }

    /** Each datagram starts with one of these, which also lets an empty one through. {@link PathChallenge} has a third. */
    private static final byte KEEP_ALIVE = 0;

    private static final byte PAYLOAD = 1;

    private final Endpoint endpoint;
    private final QuicChannel quic;
    private final Supplier<NetworkPath> route;
    private final Side side;
    private final Timeouts timeouts;
    private final EventQueue inbox;
    private @Nullable QuicStreamChannel stream;
    private @Nullable Watchdog watchdog;
    private @Nullable Future<?> timer;
    private @Nullable String goodbye;
    private int peerBoundPort;
    private boolean sentSinceHeartbeat;
    private boolean ended;

    QuicConnection(Endpoint endpoint, QuicChannel quic, Supplier<NetworkPath> route, Side side, Timeouts timeouts) {
        this.endpoint = endpoint;
        this.quic = quic;
        this.route = route;
        this.side = side;
        this.timeouts = timeouts;
        inbox = new EventQueue(() -> endpoint.execute(this::readIfRoom));
        quic.pipeline().addLast(this);
        quic.closeFuture().addListener(closed -> abort(lost()));
    }

    EventQueue inbox() {
        return inbox;
    }

    String peerName() {
        return side.peerName();
    }

    /** Ends the connection unless it is admitted in time. */
    void setDeadline(long millis, String reason) {
        setTimer(quic.eventLoop().schedule(() -> abort(reason), millis, MILLISECONDS));
    }

    void attach(QuicStreamChannel opened) {
        stream = opened;
        opened.pipeline().addLast(new StreamItemReader(this));
    }

    void greet(StreamItem kind, byte[] rest) {
        byte[] body = ByteBuffer.allocate(Short.BYTES + rest.length)
                .putChar((char) endpoint.port())
                .put(rest)
                .array();
        send(kind, body, () -> {});
    }

    void admit() {
        // Behind a forwarded port, the socket that is seen says nothing about the peer's process.
        NetworkPath seen = route.get();
        boolean onThisMachine =
                seen.remote().getAddress().isLoopbackAddress() && seen.remote().getPort() == peerBoundPort;
        Watchdog started = new Watchdog(timeouts, endpoint.loopbackProbe(), onThisMachine ? seen : null);
        watchdog = started;
        setTimer(quic.eventLoop()
                .scheduleWithFixedDelay(
                        () -> heartbeat(started), timeouts.heartbeat(), timeouts.heartbeat(), MILLISECONDS));
    }

    void sendDatagram(byte[] bytes) {
        sendDatagram(PAYLOAD, bytes);
    }

    void send(Offer offer) {
        send(StreamItem.OFFER, offer.encode(), () -> {});
    }

    boolean isRelayed() {
        return route.get().local().equals(Allocation.VIA_RELAY);
    }

    /** Runs {@code onTaken} once the item no longer waits for the peer to make room. */
    void send(StreamItem kind, byte[] body, Runnable onTaken) {
        if (stream == null || isClosing()) {
            onTaken.run();
        } else {
            stream.writeAndFlush(kind.encode(stream.alloc(), body)).addListener(written -> onTaken.run());
        }
    }

    /** Says why on the stream, where it follows earlier messages and is repeated if lost, and then ends. */
    void close(String reason) {
        if (stream == null) {
            abort(reason);
        } else if (!isClosing()) {
            send(StreamItem.GOODBYE, CloseReasons.encode(reason), () -> {});
            goodbye = reason;
            inbox.end(reason);
            setDeadline(timeouts.linger(), reason);
        }
    }

    /** Ends at once. The reason goes out in one packet, which may be lost. */
    void abort(String cause) {
        if (ended) {
            return;
        }
        ended = true;
        String reason = goodbye != null ? goodbye : cause;
        inbox.end(reason);
        setTimer(null);
        if (watchdog != null) {
            watchdog.stop();
        }
        // Later, since closing frees native state that the call that led here may still be using.
        endpoint.execute(() -> {
            if (quic.isOpen()) {
                quic.close(true, 0, Unpooled.wrappedBuffer(CloseReasons.encode(reason)));
            }
            side.onEnded(this, reason);
        });
    }

    @Override
    public boolean expects(StreamItem kind) {
        return kind == StreamItem.GOODBYE
                || (watchdog == null
                        ? kind == side.greeting()
                        : kind == StreamItem.MESSAGE || kind == StreamItem.OFFER);
    }

    @Override
    public void onItem(StreamItem kind, byte[] body) {
        if (kind == StreamItem.GOODBYE) {
            abort(CloseReasons.decode(body));
        } else if (kind == StreamItem.MESSAGE) {
            inbox.addMessage(body);
            readIfRoom();
        } else if (body.length != kind.maxBytes) {
            onStreamBroken();
        } else if (kind == StreamItem.OFFER && !ended) {
            side.onOffer(this, Offer.decode(body));
        } else if (!isClosing()) {
            peerBoundPort = ByteBuffer.wrap(body).getChar();
            side.onGreeting(this, Arrays.copyOfRange(body, Short.BYTES, body.length));
        }
    }

    @Override
    public void onStreamBroken() {
        abort(side.peerName() + " broke the protocol");
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof ByteBuf datagram) {
            // A server's first datagrams may overtake its welcome, so they are kept from the start.
            boolean trusted = watchdog != null || side.greeting() == StreamItem.WELCOME;
            if (trusted
                    && datagram.isReadable()
                    && datagram.readByte() == PAYLOAD
                    && datagram.readableBytes() <= Link.MAX_DATAGRAM) {
                inbox.addDatagram(ByteBufUtil.getBytes(datagram));
            }
            datagram.release();
        } else if (message instanceof QuicStreamChannel opened && stream == null) {
            attach(opened);
            context.fireChannelRead(opened);
        } else {
            onStreamBroken();
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof QuicConnectionCloseEvent close) {
            abort(close.isApplicationClose() ? reasonOf(close) : lost());
        }
    }

    /** QUIC reports bad packets here, which anyone can send. It closes the connection itself if one is fatal. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        System.getLogger(QuicConnection.class.getName()).log(System.Logger.Level.DEBUG, "QUIC error", cause);
    }

    private void heartbeat(Watchdog started) {
        if (!sentSinceHeartbeat) {
            sendDatagram(KEEP_ALIVE, new byte[0]);
        }
        sentSinceHeartbeat = false;
        QuicConnectionStats stats = quic.collectStats().getNow();
        String loss = stats == null ? null : started.heartbeat(stats.recv());
        if (loss != null) {
            abort(side.peerName() + " " + loss);
        }
    }

    private void sendDatagram(byte kind, byte[] bytes) {
        if (!isClosing()) {
            sentSinceHeartbeat = true;
            quic.writeAndFlush(
                    quic.alloc().directBuffer(1 + bytes.length).writeByte(kind).writeBytes(bytes));
        }
    }

    private void readIfRoom() {
        if (stream != null && !ended) {
            stream.config().setAutoRead(!inbox.isFull());
        }
    }

    private void setTimer(@Nullable Future<?> next) {
        if (timer != null) {
            timer.cancel(false);
        }
        timer = next;
    }

    private boolean isClosing() {
        return ended || goodbye != null;
    }

    private String reasonOf(QuicConnectionCloseEvent close) {
        try {
            return CloseReasons.decode(close.reason());
        } catch (NullPointerException noReason) {
            // Netty holds null for an empty reason, and offers no way to ask.
            return lost();
        }
    }

    private String lost() {
        return "the connection to " + side.peerName() + " broke";
    }
}
