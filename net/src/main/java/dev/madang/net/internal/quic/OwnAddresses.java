package dev.madang.net.internal.quic;

import dev.madang.UserError;
import io.netty.util.NetUtil;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** This machine's IP addresses: which may be bound, and which to tell others. Finding them sends nothing. */
record OwnAddresses(List<Entry> entries) {
    /** Interfaces of containers, virtual machines and VPNs, which other machines seldom reach. */
    private static final Pattern VIRTUAL = Pattern.compile(
            "(docker|br-|veth|virbr|vmnet|vboxnet|cni|podman|lx[cd]br|bridge|u?tun|tap|wg|tailscale|zt).*");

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

    /** Returns the addresses whose packets a wildcard socket gets, loopback included. */
    List<InetAddress> heardBy(InetAddress wildcard) {
        return entriesHeardBy(wildcard).map(Entry::address).toList();
    }

    /**
     * Returns the addresses at which others reach a socket with this binding, the likeliest first. There is at least one.
     *
     * @param routed the sources of the default routes, in order of preference
     */
    List<InetAddress> advertised(InetAddress bound, Supplier<List<InetAddress>> routed) {
        if (!bound.isAnyLocalAddress()) {
            return List.of(bound);
        }
        List<InetAddress> preferred = routed.get();
        List<InetAddress> reachable = entriesHeardBy(bound)
                .filter(own -> !own.address.isLoopbackAddress() && !own.address.isLinkLocalAddress())
                .sorted(Comparator.comparing((Entry own) -> !preferred.contains(own.address))
                        .thenComparing(own -> preferred.indexOf(own.address))
                        .thenComparing(own -> VIRTUAL.matcher(own.interfaceName).matches())
                        .thenComparing(own -> own.address instanceof Inet6Address))
                .map(Entry::address)
                .distinct()
                .toList();
        return reachable.isEmpty() ? List.of(loopbackLike(bound)) : reachable;
    }

    /** The IPv6 wildcard hears IPv4 too, but not the other way round. */
    private Stream<Entry> entriesHeardBy(InetAddress wildcard) {
        return entries.stream().filter(own -> wildcard instanceof Inet6Address || own.address instanceof Inet4Address);
    }
}
