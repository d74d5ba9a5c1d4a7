package dev.madang.internet.internal.mapping;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.offbynull.portmapper.mappers.pcp.externalmessages.MapPcpRequest;
import com.offbynull.portmapper.mappers.pcp.externalmessages.MapPcpResponse;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** A UPnP router with habits that miniupnpd lacks. It lets anyone replace or delete any mapping, and prints each change. */
final class OddRouter {
    enum Habit {
        NONE,
        PERMANENT_LEASES_ONLY,
        PORT_TAKEN,
        FORWARDED_BY_HAND,
        PRIVATE_ADDRESS,
        /** Adds a mapping, makes the cue file, and never answers that request. */
        NEVER_CONFIRMS,
        REDIRECTS,
        ENDLESS_DESCRIPTION
    }

    private static final String DESCRIPTION = """
            <root><device><serviceList><service>
            <serviceType>urn:schemas-upnp-org:service:WANPPPConnection:1</serviceType><controlURL>control</controlURL>
            </service></serviceList></device></root>""";

    private final Habit habit;
    private final Path cue;
    private final Map<String, String> entries = new HashMap<>();

    private OddRouter(Habit habit, Path cue) {
        this.habit = habit;
        this.cue = cue;
    }

    /** Takes its address, its habit, the cue file, and the address and port of the game. */
    public static void main(String[] args) throws IOException {
        OddRouter router = new OddRouter(Habit.valueOf(args[1]), Path.of(args[2]));
        if (router.habit == Habit.PORT_TAKEN || router.habit == Habit.FORWARDED_BY_HAND) {
            router.entries.put(
                    args[4],
                    UpnpService.argument("NewInternalClient", router.habit == Habit.PORT_TAKEN ? args[0] : args[3])
                            + UpnpService.argument("NewInternalPort", args[4])
                            + UpnpService.argument("NewEnabled", 1));
        }
        HttpServer http = HttpServer.create(new InetSocketAddress(args[0], 5000), 0);
        http.createContext("/description", router::describe);
        http.createContext("/control", router::control);
        http.createContext("/moved", exchange -> answer(exchange, 200, DESCRIPTION));
        http.start();
        byte[] here =
                ("HTTP/1.1 200 OK\r\nLocation: http://" + args[0] + ":5000/description\r\n\r\n").getBytes(ISO_8859_1);
        try (DatagramSocket ssdp = new DatagramSocket(1900)) {
            System.out.println("ready");
            while (true) {
                DatagramPacket search = new DatagramPacket(new byte[512], 512);
                ssdp.receive(search);
                ssdp.send(new DatagramPacket(here, here.length, search.getSocketAddress()));
            }
        }
    }

    private void describe(HttpExchange exchange) throws IOException {
        if (habit == Habit.ENDLESS_DESCRIPTION) {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[4096]);
            }
        }
        exchange.getResponseHeaders().add("Location", "/moved");
        answer(exchange, habit == Habit.REDIRECTS ? 302 : 200, DESCRIPTION);
    }

    private void control(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), ISO_8859_1);
        XmlFields request = XmlFields.parse(body);
        String port = request.get("NewExternalPort");
        if (body.contains("GetExternalIPAddress")) {
            String address = habit == Habit.PRIVATE_ADDRESS ? "100.64.0.10" : "203.0.113.7";
            answer(exchange, 200, UpnpService.argument("NewExternalIPAddress", address));
        } else if (body.contains("GetSpecificPortMappingEntry")) {
            boolean known = entries.containsKey(port);
            answer(exchange, known ? 200 : 500, known ? "<r>" + entries.get(port) + "</r>" : error(714));
        } else if (body.contains("DeletePortMapping")) {
            entries.remove(port);
            System.out.println("deleted " + port);
            answer(exchange, 200, "<r/>");
        } else if (habit == Habit.PERMANENT_LEASES_ONLY
                && !request.get("NewLeaseDuration").equals("0")) {
            answer(exchange, 500, error(725));
        } else {
            entries.put(port, body.substring(body.indexOf("<NewInternalPort>"), body.indexOf("</u:")));
            System.out.println("added " + port + " for " + request.get("NewLeaseDuration"));
            if (habit == Habit.NEVER_CONFIRMS) {
                Files.writeString(cue, "");
            } else {
                answer(exchange, 200, "<r/>");
            }
        }
    }

    private static String error(int code) {
        return UpnpService.argument("errorCode", code);
    }

    /** Answers in chunks. */
    private static void answer(HttpExchange exchange, int status, String body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(ISO_8859_1));
        }
    }

    /** A PCP router that grants mappings on an address behind a carrier's router, and prints each lease asked for. */
    static final class Pcp {
        private static final int MAP_BYTES = 60;

        private Pcp() {}

        public static void main(String[] args) throws IOException {
            try (DatagramSocket socket = new DatagramSocket(Datagrams.PCP_PORT)) {
                System.out.println("ready");
                while (true) {
                    DatagramPacket packet = new DatagramPacket(new byte[MAP_BYTES], MAP_BYTES);
                    socket.receive(packet);
                    packet.setData(
                            packet.getLength() == MAP_BYTES
                                    ? grant(new MapPcpRequest(packet.getData()))
                                    : Arrays.copyOf(new byte[] {PcpMapper.VERSION, (byte) 0x80}, 24));
                    socket.send(packet);
                }
            }
        }

        private static byte[] grant(MapPcpRequest request) {
            System.out.println("lease " + request.getLifetime());
            return new MapPcpResponse(
                            request.getMappingNonce(),
                            request.getProtocol(),
                            request.getInternalPort(),
                            request.getInternalPort(),
                            Gateway.literal("100.64.0.10").orElseThrow(),
                            0,
                            request.getLifetime(),
                            0)
                    .dump();
        }
    }
}
