package dev.madang.net.internal.quic;

import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionIdGenerator;
import io.netty.handler.codec.quic.QuicConnectionStats;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sits beneath a server's QUIC codec, and shows it each client at one made-up address for as long as the connection
 * lasts. The QUIC library has room for a fixed number of paths and never frees one, so {@link ClientRoutes} follows a
 * client's real address in its place. Packets find their connection by its ids, which this class therefore makes.
 *
 * <p>Network thread only. The codec calls back while it reads a packet, and {@link #caller} says whose that is.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A packet that fails to leave is a lost packet.
final class AddressTranslator extends ChannelDuplexHandler implements QuicConnectionIdGenerator {
    /** A shorter packet opens no connection and gets no Retry, so no answer outweighs it (RFC 9000, 14.1). */
    private static final int MIN_INITIAL_BYTES = 1200;
    /** The id that the client made up for its first packets, and the first that the server gave it. */
    private static final int HANDSHAKE_IDS = 2;
    /** The QUIC library keeps two ids active, and makes another for each that the client retires. */
    private static final int MAX_IDS = HANDSHAKE_IDS + 4;
    /** The made-up addresses are in 100::/64, which is set aside for traffic to be discarded (RFC 6666). */
    private static final long ALIAS_PREFIX = 0x0100L << 48;

    private final InetSocketAddress serverAlias = new InetSocketAddress(NetUtil.LOCALHOST6, 1);
    private final SecureRandom random = new SecureRandom();
    private final Map<ByteBuffer, Client> clientsById = new HashMap<>();
    private final Map<InetSocketAddress, Client> clientsByAlias = new HashMap<>();
    private @Nullable Client caller;
    private long aliasesMade;

    /** One connection, or a packet that may open one. As a handler, it takes the answers out of the datagrams. */
    private final class Client extends ChannelInboundHandlerAdapter {
        final InetSocketAddress alias = nextAlias();
        final ByteBuffer firstId = randomId(QuicHeaders.ID_BYTES);
        final List<ByteBuffer> ids = new ArrayList<>();
        final ClientRoutes routes;

        @Nullable
        QuicChannel quic;

        OptionalLong answer = OptionalLong.empty();

        Client(ChannelHandlerContext socket, NetworkPath first, ByteBuffer dialledId) {
            routes = new ClientRoutes(first, socket::write, System::nanoTime, random);
            ids.add(dialledId);
            ids.add(firstId);
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            if (message instanceof ByteBuf datagram
                    && PathChallenge.readAnswer(datagram).isPresent()) {
                answer = PathChallenge.readAnswer(datagram);
                datagram.release();
            } else {
                context.fireChannelRead(message);
            }
        }

        boolean isEstablished() {
            return quic != null && quic.isActive();
        }

        /** QUIC counts a packet only if it is authentic and new. */
        long packetsAccepted() {
            QuicConnectionStats stats =
                    quic == null ? null : quic.collectStats().getNow();
            return stats == null ? 0 : stats.recv();
        }
    }

    /** Takes on the connection that the packet being read has opened, and returns what tells its current route. */
    Supplier<NetworkPath> adopt(QuicChannel quic) {
        Client client = caller();
        client.quic = quic;
        clientsByAlias.put(client.alias, client);
        client.ids.forEach(id -> clientsById.put(id, client));
        quic.pipeline().addLast(client);
        quic.closeFuture().addListener(closed -> {
            clientsByAlias.remove(client.alias);
            client.ids.forEach(id -> clientsById.remove(id, client));
        });
        return client.routes::current;
    }

    /** Describes the Initial packet being read. */
    RetryTokens.Caller describeCaller() {
        return new RetryTokens.Caller(
                caller().routes.current().remote(), caller().firstId.duplicate());
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        DatagramPacket packet = (DatagramPacket) message;
        ByteBuf idInPlace = QuicHeaders.destinationId(packet.content());
        byte[] id = idInPlace == null ? null : ByteBufUtil.getBytes(idInPlace);
        Client client = id == null ? null : clientFor(context, packet, ByteBuffer.wrap(id));
        if (id == null || client == null) {
            packet.release();
        } else if (NetworkPath.of(packet).equals(client.routes.current())) {
            pass(context, packet, client);
        } else {
            passFromElsewhere(context, packet, client, id);
        }
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        DatagramPacket packet = (DatagramPacket) message;
        // A Retry is written for a caller that has no connection.
        Client client = caller != null && caller.alias.equals(packet.recipient())
                ? caller
                : clientsByAlias.get(packet.recipient());
        if (client == null) {
            packet.release();
            promise.trySuccess();
        } else {
            client.routes.sendCopies(packet.content());
            context.write(client.routes.current().carry(packet.content()), promise);
        }
    }

    /** The codec asks for this one when it opens a connection or sends a Retry. */
    @Override
    public ByteBuffer newId(ByteBuffer sourceId, ByteBuffer destinationId, int length) {
        return caller().firstId.duplicate();
    }

    @Override
    public ByteBuffer newId(ByteBuffer activeId, int length) {
        return newId(length);
    }

    /** Makes a spare id, to which the client may switch at any time. */
    @Override
    public ByteBuffer newId(int length) {
        Client client = caller();
        if (client.ids.size() == MAX_IDS) {
            clientsById.remove(client.ids.remove(HANDSHAKE_IDS), client);
        }
        ByteBuffer id = randomId(length);
        client.ids.add(id);
        clientsById.put(id, client);
        return id.duplicate();
    }

    @Override
    public int maxConnectionIdLength() {
        return QuicHeaders.ID_BYTES;
    }

    @Override
    public boolean isIdempotent() {
        return false;
    }

    private @Nullable Client clientFor(ChannelHandlerContext context, DatagramPacket packet, ByteBuffer id) {
        Client known = clientsById.get(id);
        if (!QuicHeaders.isInitial(packet.content())) {
            return known;
        }
        if (known != null) {
            // After the handshake it can only be a repeat, and with a retired id it would open a second connection.
            return known.isEstablished() ? null : known;
        }
        return packet.content().readableBytes() < MIN_INITIAL_BYTES
                ? null
                : new Client(context, NetworkPath.of(packet), id);
    }

    private void pass(ChannelHandlerContext context, DatagramPacket packet, Client client) {
        caller = client;
        context.fireChannelRead(new DatagramPacket(packet.content(), serverAlias, client.alias));
        caller = null;
    }

    /** The codec holds datagrams back until a batch of reads is complete, so this packet gets a batch of its own. */
    private void passFromElsewhere(ChannelHandlerContext context, DatagramPacket packet, Client client, byte[] id) {
        NetworkPath route = NetworkPath.of(packet);
        int bytes = packet.content().readableBytes();
        context.fireChannelReadComplete();
        client.answer = OptionalLong.empty();
        client.routes.onAnyPacket(route);
        long accepted = client.packetsAccepted();
        pass(context, packet, client);
        // QUIC takes a finished handshake as proof of the first address, so no other may see the handshake's packets.
        boolean mayMove = client.isEstablished()
                || route.remote().equals(client.routes.current().remote());
        if (!mayMove || client.packetsAccepted() == accepted) {
            return;
        }
        client.routes.onFreshPacket(route, bytes);
        // An answer is never met with a question, or a route that keeps changing would keep both ends busy.
        if (client.answer.isEmpty()) {
            client.routes.challenge(route, Unpooled.wrappedBuffer(id));
        }
        context.fireChannelReadComplete();
        client.answer.ifPresent(nonce -> client.routes.onAnswer(route, nonce));
        context.flush();
    }

    private Client caller() {
        return requireNonNull(caller, "no packet is being read");
    }

    private ByteBuffer randomId(int length) {
        byte[] id = new byte[length];
        random.nextBytes(id);
        return ByteBuffer.wrap(id);
    }

    private InetSocketAddress nextAlias() {
        byte[] ip = ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(ALIAS_PREFIX)
                .putLong(++aliasesMade)
                .array();
        try {
            return new InetSocketAddress(InetAddress.getByAddress(ip), 1);
        } catch (UnknownHostException e) {
            throw new AssertionError("An IPv6 address has 16 bytes", e);
        }
    }
}
