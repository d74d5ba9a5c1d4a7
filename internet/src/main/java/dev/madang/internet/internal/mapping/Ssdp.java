package dev.madang.internet.internal.mapping;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Asks where the router's UPnP description is. */
final class Ssdp {
    private static final InetSocketAddress GROUP = new InetSocketAddress("239.255.255.250", 1900);
    private static final Pattern LOCATION = Pattern.compile("(?im)^location:\\h*(\\S+)");
    private static final String SEARCH = """
            M-SEARCH * HTTP/1.1\r
            HOST: 239.255.255.250:1900\r
            MAN: "ssdp:discover"\r
            MX: 1\r
            ST: urn:schemas-upnp-org:device:InternetGatewayDevice:%s\r
            \r
            """;

    private Ssdp() {}

    /** Old routers hear only the group, and some networks drop multicast, so each search goes both ways. */
    static List<DatagramPacket> searches(Gateway gateway) {
        List<DatagramPacket> searches = new ArrayList<>();
        for (String version : List.of("1", "2")) {
            byte[] search = SEARCH.formatted(version).getBytes(ISO_8859_1);
            searches.add(new DatagramPacket(search, search.length, GROUP));
            searches.add(new DatagramPacket(search, search.length, gateway.router(), GROUP.getPort()));
        }
        return searches;
    }

    /** Returns the location in an answer, if it is on the router itself. */
    static Optional<URI> location(byte[] answer, InetAddress router) {
        return LOCATION.matcher(new String(answer, ISO_8859_1))
                .results()
                .findFirst()
                .flatMap(line -> RouterHttp.onRouter(router, "", line.group(1)));
    }

    static URI search(Gateway gateway, Deadline deadline) throws IOException {
        try (Datagrams datagrams = new Datagrams(gateway, searches(gateway))) {
            while (true) {
                Optional<URI> location = location(datagrams.next(deadline).getData(), gateway.router());
                if (location.isPresent()) {
                    return location.get();
                }
            }
        }
    }
}
