package dev.madang.internet.internal.mapping;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Asks the router in all protocols at once, with requests that change nothing, and gives each that it speaks once. */
final class MapperSearch implements AutoCloseable {
    private static final int MAX_MAPPERS = 5;

    private final Gateway gateway;
    private final int port;
    private final Datagrams datagrams;
    private final Set<Object> heard = new HashSet<>();

    MapperSearch(Gateway gateway, int port) throws IOException {
        this.gateway = gateway;
        this.port = port;
        List<DatagramPacket> probes = new ArrayList<>(List.of(PcpMapper.probe(gateway), NatPmpMapper.probe(gateway)));
        probes.addAll(Ssdp.searches(gateway));
        datagrams = new Datagrams(gateway, probes);
    }

    /** Returns the next protocol that the router has answered in, or nothing at the deadline. */
    Optional<Mapper> next(Deadline deadline) throws IOException {
        Optional<Mapper> mapper = Optional.empty();
        try {
            while (mapper.isEmpty() && heard.size() < MAX_MAPPERS) {
                mapper = mapperFor(datagrams.next(deadline));
            }
            return mapper;
        } catch (SocketTimeoutException noMore) {
            return Optional.empty();
        }
    }

    private Optional<Mapper> mapperFor(DatagramPacket answer) {
        if (answer.getPort() != Datagrams.PCP_PORT) {
            return Ssdp.location(answer.getData(), gateway.router())
                    .filter(heard::add)
                    .map(location -> new UpnpMapper(gateway, port, location));
        }
        // A router answers in its own version, even if only to say that the request's is unknown.
        int version = answer.getLength() == 0 ? -1 : answer.getData()[0];
        if ((version != PcpMapper.VERSION && version != NatPmpMapper.VERSION) || !heard.add(version)) {
            return Optional.empty();
        }
        return Optional.of(
                version == PcpMapper.VERSION ? new PcpMapper(gateway, port) : new NatPmpMapper(gateway, port));
    }

    @Override
    public void close() {
        datagrams.close();
    }
}
