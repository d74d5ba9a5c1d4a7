package dev.madang.net.internal.quic;

import dev.madang.UserError;
import dev.madang.net.transport.Link;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicCongestionControlAlgorithm;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import java.util.function.Consumer;

/** Sets up QUIC and TLS. There is no idle timeout, as QUIC's cannot allow for a breakpoint; see {@link Watchdog}. */
final class QuicCodecs {
    private static final String PROTOCOL = "madang/1";
    /** The stream bytes that may be under way at first. QUIC widens this for a reader that keeps up. */
    private static final int WINDOW_BYTES = 1 << 20;
    /** What every path carries, so nothing depends on discovering a larger size. */
    private static final int PACKET_BYTES = 1200;

    private QuicCodecs() {}

    static ChannelHandler server(ServerIdentity identity, ConnectionGate gate, Timeouts timeouts) {
        requireNativeLibrary();
        QuicSslContext tls = QuicSslContextBuilder.forServer(identity.privateKey(), null, identity.certificate())
                .applicationProtocols(PROTOCOL)
                .earlyData(false)
                .build();
        AddressTranslator switchboard = new AddressTranslator();
        ChannelHandler codec = tune(new QuicServerCodecBuilder())
                .sslContext(tls)
                .initialMaxStreamsBidirectional(1)
                .connectionIdAddressGenerator(switchboard)
                .tokenHandler(new RetryTokens(
                        gate::isBusy, switchboard::describeCaller, timeouts.admission(), System::nanoTime))
                .handler(forEachConnection(quic -> gate.onHandshake(quic, switchboard.adopt(quic))))
                .build();
        return stack(switchboard, codec);
    }

    static ChannelHandler client(PinnedTrust trust, ServerRoute route) {
        requireNativeLibrary();
        // The pin says more than a host name could, and holds through a forwarded port.
        QuicSslContext tls = QuicSslContextBuilder.forClient()
                .trustManager(trust)
                .endpointIdentificationAlgorithm(null)
                .applicationProtocols(PROTOCOL)
                .earlyData(false)
                .build();
        ChannelHandler codec =
                tune(new QuicClientCodecBuilder()).sslContext(tls).build();
        return stack(route, new HandshakeRepeater(), codec);
    }

    static ChannelHandler forEachConnection(Consumer<QuicChannel> setUp) {
        return new ChannelInitializer<QuicChannel>() {
            @Override
            protected void initChannel(QuicChannel quic) {
                setUp.accept(quic);
            }
        };
    }

    /** The first is nearest to the socket. */
    private static ChannelHandler stack(ChannelHandler... handlers) {
        return new ChannelInitializer<>() {
            @Override
            protected void initChannel(Channel socket) {
                socket.pipeline().addLast(handlers);
            }
        };
    }

    /** BBR does not take random loss for congestion, and a short queue drops what would only arrive stale. */
    private static <B extends QuicCodecBuilder<B>> B tune(B builder) {
        return builder.congestionControlAlgorithm(QuicCongestionControlAlgorithm.BBR)
                .datagram(4 * Link.MAX_BURST, Link.MAX_BURST)
                .initialCongestionWindowPackets(2 * Link.MAX_BURST)
                .localConnectionIdLength(QuicHeaders.ID_BYTES)
                .maxSendUdpPayloadSize(PACKET_BYTES)
                .initialMaxData(2L * WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalLocal(WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalRemote(WINDOW_BYTES);
    }

    private static void requireNativeLibrary() {
        if (!Quic.isAvailable()) {
            throw new UserError(
                    "QUIC's native library does not load on " + System.getProperty("os.name") + " "
                            + System.getProperty("os.arch")
                            + "; put netty-codec-native-quic for this system on the class"
                            + " path, and let java.io.tmpdir be writable and executable",
                    Quic.unavailabilityCause());
        }
    }
}
