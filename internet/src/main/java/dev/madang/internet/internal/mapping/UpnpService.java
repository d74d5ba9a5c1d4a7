package dev.madang.internet.internal.mapping;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ProtocolException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One of a router's connections to the internet, whose actions are called by SOAP. */
record UpnpService(Gateway gateway, String type, URI control) {
    private static final Pattern TYPE = Pattern.compile("urn:schemas-upnp-org:service:WAN(IP|PPP)Connection:\\d");
    private static final int MAX_SERVICES = 4;
    private static final int OK = 200;
    private static final String ENVELOPE = """
            <?xml version="1.0"?>
            <s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/" \
            s:encodingStyle="http://schemas.xmlsoap.org/soap/encoding/">\
            <s:Body><u:%1$s xmlns:u="%2$s">%3$s</u:%1$s></s:Body></s:Envelope>
            """;

    /** An action's result: an error code from the UPnP standard, or 0 and what the action returned. */
    record Result(int error, XmlFields fields) {}

    static List<UpnpService> listedAt(Gateway gateway, URI location, Deadline deadline) throws IOException {
        RouterHttp.Response response = RouterHttp.send(gateway, "GET", location, "", "", deadline);
        if (response.status() != OK) {
            throw new ProtocolException("HTTP status " + response.status());
        }
        return listedIn(gateway, location, XmlFields.parse(response.body()));
    }

    static List<UpnpService> listedIn(Gateway gateway, URI location, XmlFields description) {
        String base = description.get("URLBase").isEmpty() ? location.toString() : description.get("URLBase");
        List<UpnpService> services = new ArrayList<>();
        for (Map<String, String> service : description.services()) {
            String type = service.getOrDefault("serviceType", "");
            if (TYPE.matcher(type).matches() && services.size() < MAX_SERVICES) {
                RouterHttp.onRouter(gateway.router(), base, service.getOrDefault("controlURL", ""))
                        .ifPresent(control -> services.add(new UpnpService(gateway, type, control)));
            }
        }
        return services;
    }

    /** Returns an argument as XML. The value is never a router's or a user's text, so it needs no escaping. */
    static String argument(String name, Object value) {
        return "<" + name + ">" + value + "</" + name + ">";
    }

    Result call(String action, String arguments, Deadline deadline) throws IOException {
        String headers = "Content-Type: text/xml; charset=\"utf-8\"\r\nSOAPAction: \"" + type + "#" + action + "\"\r\n";
        RouterHttp.Response response = RouterHttp.send(
                gateway, "POST", control, headers, ENVELOPE.formatted(action, type, arguments), deadline);
        XmlFields fields = XmlFields.parse(response.body());
        if (response.status() == OK) {
            return new Result(0, fields);
        }
        if (!fields.get("errorCode").matches("[1-9]\\d\\d")) {
            throw new ProtocolException("HTTP status " + response.status());
        }
        return new Result(Integer.parseInt(fields.get("errorCode")), fields);
    }

    InetAddress outsideAddress(Deadline deadline) throws IOException {
        String text = call("GetExternalIPAddress", "", deadline).fields().get("NewExternalIPAddress");
        // Miniupnpd, which most routers run, withholds an address that is not public.
        if (text.isEmpty() && isConnected(deadline)) {
            throw Refusal.sharedAddress("it is connected, and has no public address");
        }
        return OutsideAddress.checked(Gateway.literal(text).orElse(null));
    }

    private boolean isConnected(Deadline deadline) throws IOException {
        return call("GetStatusInfo", "", deadline)
                .fields()
                .get("NewConnectionStatus")
                .equals("Connected");
    }
}
