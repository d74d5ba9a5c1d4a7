package dev.madang.net.internal.quic;

import dev.madang.net.transport.Conditions;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;

/** One socket's QUIC connections to a server, none of which shows the secret. */
final class Handshakes implements AutoCloseable {
    /** The reasons for which the server has closed them. */
    final BlockingQueue<String> reasons = new LinkedBlockingQueue<>();

    private final Endpoint endpoint = new Endpoint();

    Handshakes(JoinAddress server) throws IOException {
        InetSocketAddress remote = new InetSocketAddress(server.host(), server.port());
        endpoint.bind(
                new InetSocketAddress(server.host(), 0),
                Conditions.PERFECT,
                QuicCodecs.client(new PinnedTrust(server.key(), () -> {}), new ServerRoute(remote)),
                error -> {});
        endpoint.connect(remote);
    }

    Future<QuicChannel> start() {
        return QuicChannel.newBootstrap(endpoint.socket())
                .handler(new ChannelInboundHandlerAdapter() {
                    @Override
                    public void userEventTriggered(ChannelHandlerContext context, Object event) {
                        if (event instanceof QuicConnectionCloseEvent close) {
                            reasons.add(CloseReasons.decode(close.reason()));
                        }
                    }
                })
                .connect();
    }

    @Override
    public void close() {
        endpoint.stop();
    }
}
