package dev.madang.net.internal.routers;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;

/** What can be told of an IP address by looking at it. */
public final class Addresses {
    private Addresses() {}

    /** Tells whether it means the same machine to the whole internet. */
    public static boolean isPublic(InetAddress ip) {
        byte[] bytes = ip.getAddress();
        boolean carriers = bytes.length == 4 && bytes[0] == 100 && (bytes[1] & 0xC0) == 64;
        return isOfAnotherMachine(ip) && !isPrivate(ip) && !carriers;
    }

    /** Tells whether it is for one home or office alone. */
    public static boolean isPrivate(InetAddress ip) {
        return ip.isSiteLocalAddress() || (ip instanceof Inet6Address && (ip.getAddress()[0] & 0xFE) == 0xFC);
    }

    /** Tells whether a peer may have packets sent there. Link-local addresses are where clouds keep their secrets. */
    static boolean isOfAnotherMachine(InetAddress ip) {
        boolean broadcast = ip instanceof Inet4Address && ip.getAddress()[0] == -1;
        return !(ip.isAnyLocalAddress()
                || ip.isLoopbackAddress()
                || ip.isLinkLocalAddress()
                || ip.isMulticastAddress()
                || broadcast);
    }
}
