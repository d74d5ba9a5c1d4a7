package dev.madang.internet.internal.mapping;

import com.offbynull.portmapper.mappers.natpmp.externalmessages.ExternalAddressNatPmpRequest;
import com.offbynull.portmapper.mappers.natpmp.externalmessages.ExternalAddressNatPmpResponse;
import com.offbynull.portmapper.mappers.natpmp.externalmessages.UdpMappingNatPmpRequest;
import com.offbynull.portmapper.mappers.natpmp.externalmessages.UdpMappingNatPmpResponse;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;

/** The NAT Port Mapping Protocol, RFC 6886. A request can only concern the machine that sends it. */
final class NatPmpMapper implements Mapper {
    static final int VERSION = 0;

    private static final int NETWORK_FAILURE = 3;

    private final Gateway gateway;
    private final int port;
    private boolean asked;

    NatPmpMapper(Gateway gateway, int port) {
        this.gateway = gateway;
        this.port = port;
    }

    /** Returns a request that changes nothing. */
    static DatagramPacket probe(Gateway gateway) {
        return Datagrams.toPcpPort(gateway, new ExternalAddressNatPmpRequest().dump());
    }

    @Override
    public String protocol() {
        return "NAT-PMP";
    }

    @Override
    public Lease map(int wantedPort, Deadline deadline) throws IOException {
        ExternalAddressNatPmpResponse address = Datagrams.ask(
                gateway, probe(gateway).getData(), ExternalAddressNatPmpResponse::new, any -> true, deadline);
        if (address.getResultCode() != 0) {
            throw refusal(address.getResultCode());
        }
        InetAddress outside = OutsideAddress.checked(address.getAddress());
        asked = true;
        UdpMappingNatPmpResponse answer = ask(wantedPort, LEASE, deadline);
        if (answer.getResultCode() != 0 || answer.getLifetime() == 0) {
            throw refusal(answer.getResultCode());
        }
        return new Lease(
                new InetSocketAddress(outside, answer.getExternalPort()), Duration.ofSeconds(answer.getLifetime()));
    }

    @Override
    public void remove(Deadline deadline) throws IOException {
        if (asked) {
            ask(0, Duration.ZERO, deadline);
        }
    }

    private UdpMappingNatPmpResponse ask(int wantedPort, Duration time, Deadline deadline) throws IOException {
        return Datagrams.ask(
                gateway,
                new UdpMappingNatPmpRequest(port, wantedPort, time.toSeconds()).dump(),
                UdpMappingNatPmpResponse::new,
                answer -> answer.getInternalPort() == port,
                deadline);
    }

    private static Refusal refusal(int result) {
        return result == NETWORK_FAILURE
                ? OutsideAddress.missing()
                : new Refusal("the router refused to open a port (NAT-PMP result " + result + ")");
    }
}
