package dev.madang.net.quic;

import dev.madang.engine.UserError;
import io.netty.util.NetUtil;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** This machine's IP addresses: which may be bound, and which to tell others. Finding them sends nothing. */
record OwnAddresses(List<Entry> entries) {
    /** Interfaces of containers and virtual machines, which other machines seldom reach. */
    private static final Pattern VIRTUAL =
            Pattern.compile("(docker|br-|veth|virbr|vmnet|vboxnet|cni|podman|lx[cd]br|bridge).*");

    record Entry(String interfaceName, InetAddress address) {}

    static OwnAddresses list() {
        List<Entry> entries = new ArrayList<>();
        try {
            for (NetworkInterface device : NetworkInterface.networkInterfaces().toList()) {
                if (device.isUp()) {
                    device.inetAddresses().forEach(address -> entries.add(new Entry(device.getName(), address)));
                }
            }
        } catch (SocketException e) {
            throw new UserError(
                    "cannot list this machine's network interfaces (" + e.getMessage()
                            + "); check its network settings",
                    e);
        }
        return new OwnAddresses(entries);
    }

    static InetAddress loopbackLike(InetAddress address) {
        return NetUtil.createInetAddressFromIpAddressString(address instanceof Inet6Address ? "::1" : "127.0.0.1");
    }

    static InetAddress wildcardLike(InetAddress address) {
        return NetUtil.createInetAddressFromIpAddressString(address instanceof Inet6Address ? "::" : "0.0.0.0");
    }

    /** Reads the address that a server was told to bind. */
    InetAddress bindable(String ip) {
        InetAddress address =
                NetUtil.createInetAddressFromIpAddressString(ip.equalsIgnoreCase("localhost") ? "127.0.0.1" : ip);
        if (address != null && (address.isLoopbackAddress() || address.isAnyLocalAddress())) {
            return address;
        }
        return entries.stream()
                .map(Entry::address)
                .filter(own -> own.equals(address))
                .findFirst()
                .orElseThrow(() -> new UserError("cannot listen on " + ip + ", which is not an IP address of this"
                        + " machine; give --bind one that is, or 0.0.0.0 for all of them"));
    }

    /** Returns the address at which others most likely reach a socket with this binding. */
    InetAddress advertised(InetAddress bound) {
        if (!bound.isAnyLocalAddress()) {
            return bound;
        }
        // The IPv6 wildcard hears IPv4 too, but not the other way round.
        return entries.stream()
                .filter(own -> !own.address.isLoopbackAddress() && !own.address.isLinkLocalAddress())
                .filter(own -> bound instanceof Inet6Address || own.address instanceof Inet4Address)
                .min(Comparator.comparing((Entry own) ->
                                VIRTUAL.matcher(own.interfaceName).matches())
                        .thenComparing(own -> own.address instanceof Inet6Address))
                .map(Entry::address)
                .orElseGet(() -> loopbackLike(bound));
    }
}
