package dev.madang.internet.internal.mapping;

import static dev.madang.internet.internal.mapping.UpnpService.argument;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * UPnP's Internet Gateway Device, versions 1 and 2. Many routers let any machine replace or delete any mapping, so each
 * change first looks at whose the port is.
 */
final class UpnpMapper implements Mapper {
    private static final String DESCRIPTION = "Madang";
    private static final int PORTS_TO_TRY = 6;
    private static final int FIRST_DYNAMIC_PORT = 49_152;

    private static final int NO_SUCH_ENTRY = 714;
    private static final int CONFLICT = 718;
    /** "Only permanent leases", and the "invalid arguments" with which some routers say the same. */
    private static final Set<Integer> LEASE_REFUSED = Set.of(725, 402);

    private enum Holder {
        NOBODY,
        THIS_GAME,
        /** Someone has forwarded the port to this game by other means, so it is used and left as it is. */
        FORWARDED_HERE,
        ANOTHER,
        /** The router does not say. */
        UNKNOWN
    }

    private final Gateway gateway;
    private final int port;
    private @Nullable URI location;
    private @Nullable UpnpService service;
    private boolean permanent;
    /** The outside port that has been granted, or asked for with no answer, or 0. */
    private int claimed;

    UpnpMapper(Gateway gateway, int port, URI location) {
        this.gateway = gateway;
        this.port = port;
        this.location = location;
    }

    @Override
    public String protocol() {
        return "UPnP";
    }

    @Override
    public Lease map(int wantedPort, Deadline deadline) throws IOException {
        if (service != null) {
            try {
                return map(service, service.outsideAddress(deadline), wantedPort, deadline);
            } catch (IOException e) {
                // A router that has restarted may serve UPnP on another port.
                location = null;
            }
        }
        URI description = location != null ? location : Ssdp.search(gateway, deadline);
        Refusal refusal = new Refusal("the router's UPnP offers no port mapping");
        for (UpnpService listed : UpnpService.listedAt(gateway, description, deadline)) {
            InetAddress outside;
            try {
                outside = listed.outsideAddress(deadline);
            } catch (Refusal e) {
                refusal = refusal.isSharedAddress() ? refusal : e;
                continue;
            }
            service = listed;
            return map(listed, outside, wantedPort, deadline);
        }
        throw refusal;
    }

    private Lease map(UpnpService router, InetAddress outside, int wantedPort, Deadline deadline) throws IOException {
        int error = CONFLICT;
        int candidate = claimed != 0 ? claimed : wantedPort;
        for (int i = 0; i < PORTS_TO_TRY; i++) {
            error = claim(router, candidate, deadline);
            if (error == 0) {
                return new Lease(new InetSocketAddress(outside, candidate), LEASE);
            }
            candidate = ThreadLocalRandom.current().nextInt(FIRST_DYNAMIC_PORT, 1 << 16);
        }
        throw new Refusal("the router refused to open a port (UPnP error " + error + ")");
    }

    /** Returns the error code, or 0 if the outside port now leads here. */
    private int claim(UpnpService router, int outsidePort, Deadline deadline) throws IOException {
        Holder holder = holder(router, outsidePort, deadline);
        if (holder == Holder.ANOTHER || holder == Holder.FORWARDED_HERE) {
            claimed = 0;
            return holder == Holder.ANOTHER ? CONFLICT : 0;
        }
        claimed = outsidePort;
        int error = add(router, outsidePort, deadline);
        if (LEASE_REFUSED.contains(error) && !permanent) {
            permanent = true;
            error = add(router, outsidePort, deadline);
            permanent = error == 0;
        }
        // Some routers refuse to renew. The mapping is then made again once it has run out.
        if (error == 0 || holder == Holder.THIS_GAME) {
            return 0;
        }
        claimed = 0;
        return error;
    }

    @Override
    public void remove(Deadline deadline) throws IOException {
        if (service == null || claimed == 0) {
            return;
        }
        UpnpService router = service;
        Holder holder = holder(router, claimed, deadline);
        // A router that does not say whose a port is still refuses to add another machine's.
        if (holder == Holder.THIS_GAME || (holder == Holder.UNKNOWN && add(router, claimed, deadline) == 0)) {
            router.call("DeletePortMapping", key(claimed), deadline);
        }
    }

    private Holder holder(UpnpService router, int outsidePort, Deadline deadline) throws IOException {
        UpnpService.Result result = router.call("GetSpecificPortMappingEntry", key(outsidePort), deadline);
        if (result.error() != 0) {
            return result.error() == NO_SUCH_ENTRY ? Holder.NOBODY : Holder.UNKNOWN;
        }
        XmlFields entry = result.fields();
        if (!entry.get("NewInternalClient").equals(gateway.local().getHostAddress())
                || !entry.get("NewInternalPort").equals(Integer.toString(port))) {
            return Holder.ANOTHER;
        }
        if (outsidePort == claimed || entry.get("NewPortMappingDescription").equals(DESCRIPTION)) {
            return Holder.THIS_GAME;
        }
        return entry.get("NewEnabled").matches("1|true|yes") ? Holder.FORWARDED_HERE : Holder.ANOTHER;
    }

    private int add(UpnpService router, int outsidePort, Deadline deadline) throws IOException {
        String arguments = key(outsidePort)
                + argument("NewInternalPort", port)
                + argument("NewInternalClient", gateway.local().getHostAddress())
                + argument("NewEnabled", 1)
                + argument("NewPortMappingDescription", DESCRIPTION)
                + argument("NewLeaseDuration", permanent ? 0 : LEASE.toSeconds());
        return router.call("AddPortMapping", arguments, deadline).error();
    }

    private static String key(int outsidePort) {
        return argument("NewRemoteHost", "")
                + argument("NewExternalPort", outsidePort)
                + argument("NewProtocol", "UDP");
    }
}
