package dev.madang.net.internal.discovery;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A private or link-local IPv4 subnet. */
record Subnet(int network, int mask) {
    /** Returns this machine's own. A point-to-point link is left out, since a VPN's subnet may be full of strangers. */
    static List<Subnet> own() {
        List<Subnet> subnets = new ArrayList<>();
        try {
            for (NetworkInterface device : NetworkInterface.networkInterfaces().toList()) {
                if (device.isUp() && !device.isPointToPoint()) {
                    for (InterfaceAddress own : device.getInterfaceAddresses()) {
                        of(own.getAddress(), own.getNetworkPrefixLength()).ifPresent(subnets::add);
                    }
                }
            }
        } catch (SocketException changing) {
            // An interface has just gone. The next look finds the rest.
        }
        return subnets.stream().distinct().toList();
    }

    static Optional<Subnet> of(InetAddress address, int prefixLength) {
        if (prefixLength < 8 || prefixLength > 30 || !isPrivate(address)) {
            return Optional.empty();
        }
        int mask = -1 << (Integer.SIZE - prefixLength);
        return Optional.of(new Subnet(bits(address) & mask, mask)).filter(subnet -> isPrivate(subnet.broadcast()));
    }

    /** Tells whether an address is that of one machine in this subnet. */
    boolean contains(InetAddress address) {
        return isPrivate(address) && (bits(address) & mask) == network && (bits(address) | mask) != -1;
    }

    InetAddress broadcast() {
        try {
            return InetAddress.getByAddress(
                    ByteBuffer.allocate(Integer.BYTES).putInt(network | ~mask).array());
        } catch (UnknownHostException e) {
            throw new IllegalStateException("Four bytes are an address", e);
        }
    }

    private static boolean isPrivate(InetAddress address) {
        return address instanceof Inet4Address && (address.isSiteLocalAddress() || address.isLinkLocalAddress());
    }

    private static int bits(InetAddress address) {
        return ByteBuffer.wrap(address.getAddress()).getInt();
    }
}
