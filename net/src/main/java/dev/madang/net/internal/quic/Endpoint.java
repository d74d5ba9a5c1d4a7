package dev.madang.net.internal.quic;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.madang.net.transport.Conditions;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.EventLoop;
import io.netty.channel.SingleThreadIoEventLoop;
import io.netty.channel.socket.DatagramChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.SplittableRandom;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A UDP socket that speaks QUIC, and the one network thread that does all its work. Both start with {@link #bind}. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing can be done about a failure to stop.
final class Endpoint {
    /** How much longer than its connections the thread may take to stop. */
    private static final long STOP_MILLIS = 500;

    private final LoopbackProbe loopbackProbe = new LoopbackProbe();
    /** Marks the place in the pipeline where QUIC's handlers begin. */
    private final ChannelHandler quicBegins = new ChannelInboundHandlerAdapter();

    private @Nullable DatagramChannel socket;

    /** Socket errors concern single packets, so they only go to {@code onSocketError}, on the network thread. */
    void bind(InetSocketAddress local, Conditions conditions, ChannelHandler codec, Consumer<Throwable> onSocketError)
            throws IOException {
        bind(SocketKind.PORTABLE, local, conditions, codec, onSocketError);
    }

    /** Binds a server's socket. On a wildcard, it answers from whichever address of the machine was dialled. */
    void listen(InetSocketAddress local, OwnAddresses own, Conditions conditions, ChannelHandler codec)
            throws IOException {
        if (local.getAddress().isAnyLocalAddress()) {
            SocketKind kind = SocketKind.bestForWildcard();
            bind(kind, local, conditions, codec, error -> {}, new AddressSockets(kind, own));
            // The bind is reported before the other sockets open, and this waits its turn behind them.
            thread().submit(() -> {}).awaitUninterruptibly();
        } else {
            bind(local, conditions, codec, error -> {});
        }
    }

    private void bind(
            SocketKind kind,
            InetSocketAddress local,
            Conditions conditions,
            ChannelHandler codec,
            Consumer<Throwable> onSocketError,
            ChannelHandler... nearest)
            throws IOException {
        DatagramChannel opened = kind.open(local.getAddress());
        socket = opened;
        opened.pipeline().addLast(nearest).addLast(loopbackProbe);
        if (!conditions.equals(Conditions.PERFECT)) {
            opened.pipeline().addLast(new LinkConditioner(conditions, new SplittableRandom()));
        }
        opened.pipeline().addLast(quicBegins, codec);
        // A loop without a group, as stopping a group starts Netty's global thread, which is no daemon.
        EventLoop thread =
                new SingleThreadIoEventLoop(null, new DefaultThreadFactory("madang-quic", true), kind.poller());
        require(thread.register(opened));
        // Only now, so that it follows the handlers that the codec adds on registration.
        opened.pipeline().addLast(new ChannelInboundHandlerAdapter() {
            @Override
            public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                onSocketError.accept(cause);
            }
        });
        require(opened.bind(local));
    }

    /** Adds a handler above those that were added before it. Any thread. */
    void addBeneathQuic(ChannelHandler handler) {
        execute(() -> {
            ChannelPipeline pipeline = socket().pipeline();
            pipeline.addBefore(pipeline.context(quicBegins).name(), null, handler);
        });
    }

    /** Hears this peer only, and learns from the system if its port is closed. */
    void connect(InetSocketAddress peer) throws IOException {
        require(socket().connect(peer));
    }

    /** Undoes {@link #connect}, which also ties the socket to the address that this machine had at that time. */
    void disconnect() {
        socket().disconnect();
    }

    /** Changes the faults of packets from now on. Those that are being held keep their delay. Any thread. */
    void setConditions(Conditions conditions) {
        execute(() -> {
            ChannelPipeline pipeline = socket().pipeline();
            LinkConditioner conditioner = pipeline.get(LinkConditioner.class);
            ChannelHandlerContext first = pipeline.context(loopbackProbe);
            if (conditioner != null) {
                conditioner.setConditions(conditions);
            } else if (first != null && !conditions.equals(Conditions.PERFECT)) {
                pipeline.addAfter(first.name(), null, new LinkConditioner(conditions, new SplittableRandom()));
            }
        });
    }

    DatagramChannel socket() {
        return requireNonNull(socket, "not bound yet");
    }

    int port() {
        return socket().localAddress().getPort();
    }

    LoopbackProbe loopbackProbe() {
        return loopbackProbe;
    }

    /** Runs a task on the network thread, unless that has stopped and left nothing to act on. */
    void execute(Runnable task) {
        try {
            thread().execute(task);
        } catch (RejectedExecutionException stopped) {
            // The links have their Closed events already.
        }
    }

    /** Closes the socket and then ends the thread, without waiting for either. */
    void stop() {
        execute(() ->
                socket().close().addListener(closed -> thread().shutdownGracefully(0, STOP_MILLIS, MILLISECONDS)));
    }

    /** Waits even if the caller was interrupted, as a game that is told to quit may well be. */
    void awaitStop(long lingerMillis) {
        thread().terminationFuture().awaitUninterruptibly(lingerMillis + STOP_MILLIS);
    }

    private EventLoop thread() {
        return socket().eventLoop();
    }

    private void require(ChannelFuture step) throws IOException {
        if (!step.awaitUninterruptibly().isSuccess()) {
            stop();
            throw step.cause() instanceof IOException cause ? cause : new IOException(step.cause());
        }
    }
}
