package dev.madang.internet.internal.mapping;

import com.offbynull.portmapper.mappers.pcp.externalmessages.AnnouncePcpRequest;
import com.offbynull.portmapper.mappers.pcp.externalmessages.MapPcpRequest;
import com.offbynull.portmapper.mappers.pcp.externalmessages.MapPcpResponse;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Arrays;

/** The Port Control Protocol, RFC 6887. */
final class PcpMapper implements Mapper {
    static final int VERSION = 2;

    private static final int UDP = 17;
    private static final int NETWORK_FAILURE = 7;

    private final Gateway gateway;
    private final int port;
    /** The router lets only the holder of this change the mapping. */
    private final byte[] nonce = new byte[12];

    PcpMapper(Gateway gateway, int port) {
        this.gateway = gateway;
        this.port = port;
        new SecureRandom().nextBytes(nonce);
    }

    /** Returns a request that changes nothing. */
    static DatagramPacket probe(Gateway gateway) {
        return Datagrams.toPcpPort(gateway, new AnnouncePcpRequest(gateway.local()).dump());
    }

    @Override
    public String protocol() {
        return "PCP";
    }

    @Override
    public Lease map(int wantedPort, Deadline deadline) throws IOException {
        MapPcpResponse answer = ask(wantedPort, LEASE, deadline);
        if (answer.getResultCode() == NETWORK_FAILURE) {
            throw OutsideAddress.missing();
        }
        if (answer.getResultCode() != 0 || answer.getLifetime() == 0) {
            throw new Refusal("the router refused to open a port (PCP result " + answer.getResultCode() + ")");
        }
        InetAddress outside = OutsideAddress.checked(answer.getAssignedExternalIpAddress());
        return new Lease(
                new InetSocketAddress(outside, answer.getAssignedExternalPort()),
                Duration.ofSeconds(answer.getLifetime()));
    }

    @Override
    public void remove(Deadline deadline) throws IOException {
        ask(0, Duration.ZERO, deadline);
    }

    private MapPcpResponse ask(int wantedPort, Duration time, Deadline deadline) throws IOException {
        InetAddress anyIpv4 = InetAddress.getByAddress(new byte[4]);
        return Datagrams.ask(
                gateway,
                new MapPcpRequest(nonce, UDP, port, wantedPort, anyIpv4, time.toSeconds(), gateway.local()).dump(),
                MapPcpResponse::new,
                answer -> Arrays.equals(answer.getMappingNonce(), nonce),
                deadline);
    }
}
