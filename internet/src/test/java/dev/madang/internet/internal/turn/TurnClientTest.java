package dev.madang.internet.internal.turn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internet.internal.StandardRouters;
import dev.madang.net.ConnectionError;
import dev.madang.net.EndReason;
import dev.madang.net.TurnServer;
import dev.madang.net.internal.routers.Allocation;
import dev.madang.net.internal.routers.Routers;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import org.ice4j.Transport;
import org.ice4j.TransportAddress;
import org.ice4j.attribute.Attribute;
import org.ice4j.attribute.AttributeFactory;
import org.ice4j.message.Message;
import org.junit.jupiter.api.Test;

/** Against a server that the test plays, on a clock that the test moves. The slow suite has the real coturn. */
class TurnClientTest implements Allocation.Observer {
    private static final InetSocketAddress SERVER = address("198.51.100.1", 3478);
    private static final InetSocketAddress PEER = address("198.51.100.1", 50_001);
    private static final Allocation GRANTED =
            new Allocation(address("198.51.100.1", 50_000), address("203.0.113.9", 4000));
    private static final TurnServer.Login LOGIN = new TurnServer.Login("ada", "pw");
    private static final byte[] REALM = "realm".getBytes(UTF_8);
    private static final byte[] KEY = StunMessages.keyOf(LOGIN, REALM);

    private final List<Object> events = new ArrayList<>();
    private final EmbeddedChannel socket = new EmbeddedChannel();
    private CompletableFuture<TurnServer.Login> login = CompletableFuture.completedFuture(LOGIN);
    private int logins;

    @Override
    public void onAllocated(Allocation allocation) {
        events.add(allocation);
    }

    @Override
    public void onFailed(ConnectionError error) {
        events.addAll(error.reasons());
    }

    @Test
    void aPacketGoesAsAnIndicationUntilItsChannelIsBoundAndThenCostsFourBytes() {
        allocate();

        socket.writeOutbound(
                new DatagramPacket(Unpooled.wrappedBuffer(new byte[] {1, 2, 3}), PEER, Allocation.VIA_RELAY));
        Message binding = expect(Message.CHANNELBIND_REQUEST);
        assertThat(StunMessages.address(expect(Message.SEND_INDICATION), Attribute.XOR_PEER_ADDRESS))
                .isEqualTo(PEER);
        grant(binding, KEY);
        socket.writeOutbound(
                new DatagramPacket(Unpooled.wrappedBuffer(new byte[] {1, 2, 3}), PEER, Allocation.VIA_RELAY));
        assertThat(sent()).containsExactly(0x40, 0, 0, 3, 1, 2, 3);

        receive(new byte[] {0x40, 0, 0, 1, 9, 0, 0, 0});
        DatagramPacket relayed = socket.readInbound();
        assertThat(relayed.sender()).isEqualTo(PEER);
        assertThat(ByteBufUtil.getBytes(relayed.content())).containsExactly(9);
    }

    @Test
    void anAnswerWithoutTheRightSignatureIsIgnored() {
        start();
        challenge(expect(Message.ALLOCATE_REQUEST), 401);
        Message signed = expect(Message.ALLOCATE_REQUEST);

        grant(signed, null);
        grant(signed, new byte[] {1});
        pass(6);

        assertThat(events).containsExactly(EndReason.RELAY_UNREACHABLE);
    }

    @Test
    void anOutageShorterThanTheLifetimeKeepsTheAllocationAndALongerOneAsksForNewCredentials() {
        allocate();
        pass(500);
        assertThat(events).containsExactly(GRANTED);
        assertThat(logins).isOne();

        pass(110);
        assertThat(events).startsWith(GRANTED, EndReason.RELAY_UNREACHABLE);
        assertThat(logins).isGreaterThan(1);
    }

    @Test
    void aServerThatHasForgottenTheAllocationIsAskedAgainUnderTheSameNameAndThenUnderANewOne() {
        allocate();
        pass(15);
        challenge(expect(Message.REFRESH_REQUEST), 437);
        socket.releaseOutbound();
        pass(1);
        assertThat(logins).isOne();

        challenge(expect(Message.ALLOCATE_REQUEST), 401);
        challenge(expect(Message.ALLOCATE_REQUEST), 401);
        pass(2);
        assertThat(logins).isEqualTo(2);
    }

    @Test
    void anOutageIsLoggedOnce() {
        List<String> log = new ArrayList<>();
        Logger logger = Logger.getLogger("dev.madang.net");
        logger.setFilter(event -> !log.add(event.getMessage()));
        try {
            allocate();
            pass(60);
        } finally {
            logger.setFilter(null);
        }
        assertThat(log).singleElement().asString().contains("198.51.100.1:3478 does not answer");
    }

    @Test
    void aServerThatNeverStopsChallengingIsGivenUpOn() {
        start();
        for (int i = 0; i < 4; i++) {
            challenge(expect(Message.ALLOCATE_REQUEST), 438);
        }

        assertThat(events).containsExactly(EndReason.RELAY_REFUSED);
    }

    @Test
    void credentialsThatNeverComeAreAFailure() {
        login = new CompletableFuture<>();
        start();
        pass(10);

        assertThat(events).containsExactly(EndReason.RELAY_UNREACHABLE);
    }

    @Test
    void closingGivesTheAllocationBack() {
        allocate();
        socket.close().syncUninterruptibly();

        assertThat(expect(Message.REFRESH_REQUEST).getAttribute(Attribute.LIFETIME))
                .isEqualTo(AttributeFactory.createLifetimeAttribute(0));
    }

    @Test
    void noDamagedMessageThrows() {
        start();
        challenge(expect(Message.ALLOCATE_REQUEST), 401);
        Message request = expect(Message.ALLOCATE_REQUEST);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 20_000; i++) {
            byte[] bytes = granting(request, KEY);
            bytes[0] = (byte) random.nextInt(2);
            bytes[1] = random.nextBoolean() ? bytes[1] : (byte) Message.DATA_INDICATION;
            bytes[21] = random.nextBoolean() ? bytes[21] : (byte) Attribute.XOR_PEER_ADDRESS;
            bytes[random.nextInt(bytes.length)] ^= (byte) random.nextInt(1, 256);
            receive(Arrays.copyOf(bytes, random.nextBoolean() ? bytes.length : random.nextInt(bytes.length)));
        }

        assertThat(events).doesNotContain(GRANTED);
    }

    @Test
    void iceAgentsAreToldToAskNoMetadataService() {
        assertThat(Routers.installed()).containsInstanceOf(StandardRouters.class);

        assertThat(System.getProperty("ice4j.harvest.mapping.aws.enabled")).isEqualTo("false");
    }

    private void start() {
        socket.freezeTime();
        socket.pipeline()
                .addLast(new TurnClient(
                        SERVER,
                        () -> {
                            logins++;
                            return login;
                        },
                        this));
        socket.runPendingTasks();
    }

    private void allocate() {
        start();
        challenge(expect(Message.ALLOCATE_REQUEST), 401);
        grant(expect(Message.ALLOCATE_REQUEST), KEY);
        assertThat(events).isEmpty();
        grant(expect(Message.CREATEPERMISSION_REQUEST), KEY);
        assertThat(events).containsExactly(GRANTED);
    }

    private void pass(int seconds) {
        for (int step = 0; step < 4 * seconds; step++) {
            socket.advanceTimeBy(250, MILLISECONDS);
            socket.runPendingTasks();
        }
        socket.runPendingTasks();
    }

    private byte[] sent() {
        DatagramPacket packet = socket.readOutbound();
        assertThat(packet.recipient()).isEqualTo(SERVER);
        byte[] bytes = ByteBufUtil.getBytes(packet.content());
        packet.release();
        return bytes;
    }

    private Message expect(char type) {
        Message message = StunMessages.read(sent());
        assertThat(message.getMessageType()).isEqualTo(type);
        return message;
    }

    private void challenge(Message request, int code) {
        List<Attribute> attributes = List.of(
                AttributeFactory.createErrorCodeAttribute((char) code, "no"),
                AttributeFactory.createRealmAttribute(REALM),
                AttributeFactory.createNonceAttribute(new byte[] {1, 2, 3, 4, 5}));
        receive(StunMessages.write(
                (char) (request.getMessageType() | Message.STUN_ERROR_RESP),
                request.getTransactionID(),
                attributes,
                null));
    }

    private void grant(Message request, byte[] key) {
        receive(granting(request, key));
    }

    private static byte[] granting(Message request, byte[] key) {
        byte[] id = request.getTransactionID();
        List<Attribute> attributes = List.of(
                AttributeFactory.createXorRelayedAddressAttribute(
                        new TransportAddress(GRANTED.relayed(), Transport.UDP), id),
                AttributeFactory.createXorMappedAddressAttribute(
                        new TransportAddress(GRANTED.reflexive(), Transport.UDP), id),
                AttributeFactory.createLifetimeAttribute(600));
        return StunMessages.write((char) (request.getMessageType() | Message.STUN_SUCCESS_RESP), id, attributes, key);
    }

    private void receive(byte[] bytes) {
        socket.writeInbound(new DatagramPacket(Unpooled.wrappedBuffer(bytes), GRANTED.reflexive(), SERVER));
    }

    private static InetSocketAddress address(String ip, int port) {
        return new InetSocketAddress(NetUtil.createInetAddressFromIpAddressString(ip), port);
    }
}
